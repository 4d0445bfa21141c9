; expect: refuted
; needs: defined
; A byval copy starts with the caller's bytes.

define i8 @src(ptr byval(i8) %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr byval(i8) %p) {
  %v = load i8, ptr %p
  ret i8 0
}
