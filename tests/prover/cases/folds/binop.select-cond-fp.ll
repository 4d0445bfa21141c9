; expect: proved
; The converted condition is 1.0 on the true arm and 0.0 on the false arm.

define float @src(i1 %c) {
  %s = select i1 %c, float 6.5, float -3.25
  %e = uitofp i1 %c to float
  %r = fadd float %s, %e
  ret float %r
}

define float @tgt(i1 %c) {
  %r = select i1 %c, float 7.5, float -3.25
  ret float %r
}
