; passes: instcombine
define float @f(float %x0) {
  %v0 = fpext float %x0 to double
  %v1 = fadd ninf double %v0, %v0
  %v2 = fptrunc double %v1 to float
  ret float %v2
}
