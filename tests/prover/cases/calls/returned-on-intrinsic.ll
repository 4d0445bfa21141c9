; expect: proved
; returned on an intrinsic's argument is a promise.

define i8 @src(i8 %x) {
  %r = call i8 @llvm.ctpop(i8 returned %x)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %r = call i8 @llvm.ctpop(i8 %x)
  ret i8 %r
}
