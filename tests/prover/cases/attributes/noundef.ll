; expect: proved
; noundef makes poison undefined behaviour.

define noundef i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
