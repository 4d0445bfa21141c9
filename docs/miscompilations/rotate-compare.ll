; passes: instcombine
define i1 @f(i7 %x0, i7 %x1, i7 %x2) {
  %v0 = call i7 @llvm.fshr.i7(i7 %x0, i7 %x0, i7 %x1)
  %v1 = call i7 @llvm.fshr.i7(i7 %x0, i7 %x0, i7 %x2)
  %v2 = icmp ne i7 %v0, %v1
  ret i1 %v2
}
