; expect: not refuted
; The local may lie at an odd address, so the source may be undefined.

define i16 @src() {
  %a = alloca i16, align 1
  store i16 1, ptr %a, align 2
  ret i16 1
}

define i16 @tgt() {
  ret i16 2
}
