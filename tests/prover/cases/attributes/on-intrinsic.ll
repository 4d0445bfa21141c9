; expect: proved
; Attributes apply to the arguments of intrinsics.

define i8 @src(i8 %x) {
  %v = call i8 @llvm.ctpop(i8 range(i8 0, 10) %x)
  ret i8 %v
}

define i8 @tgt(i8 %x) {
  %v = call i8 @llvm.ctpop(i8 %x)
  ret i8 %v
}
