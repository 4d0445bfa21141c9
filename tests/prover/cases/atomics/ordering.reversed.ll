; expect: not refuted
; An ordering may be strengthened.

define i8 @src(ptr %p) {
  %v = load atomic i8, ptr %p monotonic, align 1
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load atomic i8, ptr %p acquire, align 1
  ret i8 %v
}
