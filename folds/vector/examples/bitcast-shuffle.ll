; A shuffle of wide lanes moves after the bitcast with each mask entry split in two.
define <4 x i32> @bitcast_shuffle(<2 x i64> %x) {
  %s = shufflevector <2 x i64> %x, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %r = bitcast <2 x i64> %s to <4 x i32>
  ret <4 x i32> %r
}

; The mask moves aligned pairs of lanes, so it can move wide lanes instead.
define <2 x i64> @bitcast_shuffle_widen(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %r = bitcast <4 x i32> %s to <2 x i64>
  ret <2 x i64> %r
}
