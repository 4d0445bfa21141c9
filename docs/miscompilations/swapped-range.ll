; passes: instcombine
define { i3, i1 } @f(i3 %x0) {
  %v0 = call { i3, i1 } @llvm.uadd.with.overflow.i3(i3 range(i3 -1, -3) 2, i3 %x0)
  ret { i3, i1 } %v0
}
