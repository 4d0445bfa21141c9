; Only one lane is variable, so it is computed as a scalar and the others are folded.
define <4 x i32> @scalarize_op(i32 %x) {
  %v = insertelement <4 x i32> <i32 5, i32 6, i32 7, i32 8>, i32 %x, i64 2
  %r = add nuw <4 x i32> %v, <i32 10, i32 20, i32 30, i32 40>
  ret <4 x i32> %r
}

; A negation of one inserted lane is a scalar negation.
define <4 x float> @scalarize_unary(float %x) {
  %v = insertelement <4 x float> poison, float %x, i64 3
  %r = fneg <4 x float> %v
  ret <4 x float> %r
}

; A compare of two vectors with the same single variable lane is a scalar compare.
define <4 x i1> @scalarize_cmp(i32 %x, i32 %y) {
  %a = insertelement <4 x i32> <i32 1, i32 0, i32 9, i32 -4>, i32 %x, i64 1
  %b = insertelement <4 x i32> splat (i32 3), i32 %y, i64 1
  %r = icmp slt <4 x i32> %a, %b
  ret <4 x i1> %r
}

; A lane-wise intrinsic with one variable lane is a scalar call.
define <4 x i32> @scalarize_intrinsic(i32 %x) {
  %v = insertelement <4 x i32> <i32 0, i32 70, i32 2, i32 99>, i32 %x, i64 0
  %r = call <4 x i32> @llvm.umin.v4i32(<4 x i32> %v, <4 x i32> splat (i32 50))
  ret <4 x i32> %r
}
