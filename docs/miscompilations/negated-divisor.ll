; passes: instcombine
define half @f(half %x0, half %x1, half %x2) {
  %v0 = fsub half 0xH8000, %x0
  %v1 = fdiv half %x1, %v0
  %v2 = fsub ninf half %x2, %v1
  ret half %v2
}
