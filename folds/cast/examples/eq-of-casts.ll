; Equality of two losslessly cast pointers is equality of the pointers.
define i1 @eq_of_casts(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %r = icmp eq i64 %a, %b
  ret i1 %r
}

; An extension takes different numbers to different numbers.
define i1 @extended(i16 %x, i16 %y) {
  %a = sext i16 %x to i32
  %b = sext i16 %y to i32
  %r = icmp ne i32 %a, %b
  ret i1 %r
}
