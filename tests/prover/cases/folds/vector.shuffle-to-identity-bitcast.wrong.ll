; expect: refuted
; A round trip through wider lanes spreads poison to the neighbouring lane, so it does not equal its source.

define <4 x i32> @src(<4 x i32> %x) {
  %w = bitcast <4 x i32> %x to <2 x i64>
  %t = bitcast <2 x i64> %w to <4 x i32>
  %a = xor <4 x i32> %t, splat (i32 9)
  %b = xor <4 x i32> %x, splat (i32 9)
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<4 x i32> %x) {
  %w = bitcast <4 x i32> %x to <2 x i64>
  %t = bitcast <2 x i64> %w to <4 x i32>
  %r = xor <4 x i32> %t, splat (i32 9)
  ret <4 x i32> %r
}
