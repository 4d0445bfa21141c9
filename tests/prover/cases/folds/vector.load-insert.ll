; expect: proved
; Sixteen bytes are readable, so a scalar load into lane zero becomes a vector load.

define <4 x float> @src(ptr align 16 dereferenceable(16) %p) {
  %s = load float, ptr %p, align 4
  %r = insertelement <4 x float> poison, float %s, i64 0
  ret <4 x float> %r
}

define <4 x float> @tgt(ptr align 16 dereferenceable(16) %p) {
  %v = load <4 x float>, ptr %p, align 16
  %r = shufflevector <4 x float> %v, <4 x float> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  ret <4 x float> %r
}
