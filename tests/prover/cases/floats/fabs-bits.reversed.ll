; expect: proved
; fabs only clears the sign bit.

define i32 @src(float %x) {
  %b = bitcast float %x to i32
  %r = and i32 %b, 2147483647
  ret i32 %r
}

define i32 @tgt(float %x) {
  %a = call float @llvm.fabs(float %x)
  %r = bitcast float %a to i32
  ret i32 %r
}
