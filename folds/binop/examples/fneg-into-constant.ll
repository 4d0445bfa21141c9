; The negation of a product moves into its constant factor.
define float @fneg_into_constant(float %x) {
  %m = fmul nnan float %x, 4.0
  %r = fneg float %m
  ret float %r
}
