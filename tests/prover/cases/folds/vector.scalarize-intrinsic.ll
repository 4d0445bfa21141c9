; expect: proved
; A lane-wise intrinsic with one variable lane is a scalar call.

define <4 x i32> @src(i32 %x) {
  %v = insertelement <4 x i32> <i32 0, i32 70, i32 2, i32 99>, i32 %x, i64 0
  %r = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %v, <4 x i32> splat (i32 50))
  ret <4 x i32> %r
}

define <4 x i32> @tgt(i32 %x) {
  %s = call i32 @llvm.umin.i32(i32 %x, i32 50)
  %r = insertelement <4 x i32> <i32 0, i32 50, i32 2, i32 50>, i32 %s, i64 0
  ret <4 x i32> %r
}
