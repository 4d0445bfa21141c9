; expect: refuted
; needs: poison
; Poison survives an and with zero.

define i8 @src(i8 %x) {
  ret i8 0
}

define i8 @tgt(i8 %x) {
  %r = and i8 %x, 0
  ret i8 %r
}
