; expect: proved
; A shuffle of wide lanes moves after the bitcast with each mask entry split in two.

define <4 x i32> @src(<2 x i64> %x) {
  %s = shufflevector <2 x i64> %x, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %r = bitcast <2 x i64> %s to <4 x i32>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(<2 x i64> %x) {
  %b = bitcast <2 x i64> %x to <4 x i32>
  %r = shufflevector <4 x i32> %b, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i32> %r
}
