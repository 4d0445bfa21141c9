; expect: proved
; A division by a power of two is an exact product.

define double @src(double %x) {
  %r = fdiv double %x, 4.0
  ret double %r
}

define double @tgt(double %x) {
  %r = fmul double %x, 0.25
  ret double %r
}
