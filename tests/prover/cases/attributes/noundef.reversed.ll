; expect: refuted
; needs: poison
; noundef makes poison undefined behaviour.

define i8 @src(i8 %x) {
  ret i8 %x
}

define noundef i8 @tgt(i8 %x) {
  ret i8 %x
}
