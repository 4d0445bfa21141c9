; Equality of two losslessly cast pointers is equality of the pointers.
define i1 @eq_of_casts(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %r = icmp eq i64 %a, %b
  ret i1 %r
}
