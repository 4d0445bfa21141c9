; expect: proved
; The negation of a product moves into its constant factor.

define float @src(float noundef %x) {
  %m = fmul nnan float %x, 4.0
  %r = fneg float %m
  ret float %r
}

define float @tgt(float noundef %x) {
  %r = fmul nnan float %x, -4.0
  ret float %r
}
