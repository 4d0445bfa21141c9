; expect: proved
; The mask moves aligned pairs of lanes, so it can move wide lanes instead.

define <2 x i64> @src(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %r = bitcast <4 x i32> %s to <2 x i64>
  ret <2 x i64> %r
}

define <2 x i64> @tgt(<4 x i32> %x) {
  %b = bitcast <4 x i32> %x to <2 x i64>
  %r = shufflevector <2 x i64> %b, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i64> %r
}
