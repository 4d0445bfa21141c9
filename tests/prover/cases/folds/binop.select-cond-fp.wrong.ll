; expect: refuted
; Adding positive zero is dropped although it turns a negative zero into a positive one.

define float @src(i1 noundef %c, float noundef %f) {
  %s = select i1 %c, float 6.5, float %f
  %e = uitofp i1 %c to float
  %r = fadd float %s, %e
  ret float %r
}

define float @tgt(i1 noundef %c, float noundef %f) {
  %r = select i1 %c, float 7.5, float %f
  ret float %r
}
