; expect: proved
; A negation of one inserted lane is a scalar negation.

define <4 x float> @src(float %x) {
  %v = insertelement <4 x float> poison, float %x, i64 3
  %r = fneg <4 x float> %v
  ret <4 x float> %r
}

define <4 x float> @tgt(float %x) {
  %s = fneg float %x
  %r = insertelement <4 x float> poison, float %s, i64 3
  ret <4 x float> %r
}
