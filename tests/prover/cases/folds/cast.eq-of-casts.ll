; expect: proved
; Equality of two losslessly cast pointers is equality of the pointers.

define i1 @src(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %r = icmp eq i64 %a, %b
  ret i1 %r
}

define i1 @tgt(ptr %p, ptr %q) {
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
