; expect: proved
; The xor of two xor reductions is one reduction of the lane-wise xor.

define i32 @src(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %a = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %x)
  %b = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %y)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i32 @tgt(<4 x i32> noundef %x, <4 x i32> noundef %y) {
  %v = xor <4 x i32> %x, %y
  %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v)
  ret i32 %r
}
