; expect: not refuted
declare float @k(float) memory(errnomem: write)

define double @src(ptr %p, float %x) {
  store double 1.0, ptr %p
  call float @k(float %x)
  %r = load double, ptr %p
  ret double %r
}

define double @tgt(ptr %p, float %x) {
  store double 1.0, ptr %p
  call float @k(float %x)
  ret double 1.0
}
