; expect: not refuted
; A plain access may become atomic.

define i8 @src(ptr %p) {
  %v = load i8, ptr %p, align 1
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load atomic i8, ptr %p monotonic, align 1
  ret i8 %v
}
