; expect: refuted
; needs: defined
; An index out of range poisons every lane.

define <2 x i8> @src(<2 x i8> %v) {
  ret <2 x i8> %v
}

define <2 x i8> @tgt(<2 x i8> %v) {
  %r = insertelement <2 x i8> %v, i8 0, i32 2
  ret <2 x i8> %r
}
