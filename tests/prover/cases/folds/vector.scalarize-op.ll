; expect: proved
; Only one lane is variable, so it is computed as a scalar and the others are folded.

define <4 x i32> @src(i32 %x) {
  %v = insertelement <4 x i32> <i32 5, i32 6, i32 7, i32 8>, i32 %x, i64 2
  %r = add nuw <4 x i32> %v, <i32 10, i32 20, i32 30, i32 40>
  ret <4 x i32> %r
}

define <4 x i32> @tgt(i32 %x) {
  %s = add nuw i32 %x, 30
  %r = insertelement <4 x i32> <i32 15, i32 26, i32 37, i32 48>, i32 %s, i64 2
  ret <4 x i32> %r
}
