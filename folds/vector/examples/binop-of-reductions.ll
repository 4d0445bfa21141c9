; The xor of two xor reductions is one reduction of the lane-wise xor.
define i32 @binop_of_reductions(<4 x i32> %x, <4 x i32> %y) {
  %a = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %x)
  %b = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %y)
  %r = xor i32 %a, %b
  ret i32 %r
}
