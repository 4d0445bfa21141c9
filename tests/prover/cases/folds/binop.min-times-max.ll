; expect: proved
; The smaller times the larger of two values is their product.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %lo = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  %hi = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  %r = mul i8 %lo, %hi
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %r = mul i8 %x, %y
  ret i8 %r
}
