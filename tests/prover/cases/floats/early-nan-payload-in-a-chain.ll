; expect: proved
; z3: skip
define double @src(double %x, double %y, double %z) {
  %negated = fsub double -0.0, %x
  %quotient = fdiv double %y, %negated
  %r = fsub double %z, %quotient
  ret double %r
}
define double @tgt(double %x, double %y, double %z) {
  %quotient = fdiv double %y, %x
  %r = fadd double %z, %quotient
  ret double %r
}
