; The smaller times the larger of two values is their product.
define i8 @min_times_max(i8 %x, i8 %y) {
  %lo = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %hi = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %r = mul i8 %lo, %hi
  ret i8 %r
}
