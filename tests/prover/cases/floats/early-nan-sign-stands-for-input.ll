; expect: refuted
; needs: undef
; The sign of the NaN is chosen once, so it cannot follow an undef %y.
define i1 @src(float %x, i1 %y) {
  %nan = fadd float %x, 1.0
  %bits = bitcast float %nan to i32
  %sign = icmp slt i32 %bits, 0
  %isNaN = fcmp uno float %x, 0.0
  %r = select i1 %isNaN, i1 %sign, i1 %y
  %poisonIfY = and i1 %y, false
  %result = or i1 %r, %poisonIfY
  ret i1 %result
}
define i1 @tgt(float %x, i1 %y) {
  ret i1 %y
}
