; expect: refuted
; needs: defined
; range gives poison.

define i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 range(i8 0, 10) %x) {
  ret i8 %x
}
