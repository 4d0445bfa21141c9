; expect: refuted
; needs: poison
; A poison divisor is undefined behaviour.

define void @src(i8 %x) {
  %d = or i8 %x, 1
  ret void
}

define void @tgt(i8 %x) {
  %d = or i8 %x, 1
  %q = udiv i8 1, %d
  ret void
}
