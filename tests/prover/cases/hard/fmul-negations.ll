; expect: proved
; Two negations cancel in a floating-point product.

define double @src(double %x, double %y) {
  %a = fneg double %x
  %b = fneg double %y
  %r = fmul double %a, %b
  ret double %r
}

define double @tgt(double %x, double %y) {
  %r = fmul double %y, %x
  ret double %r
}
