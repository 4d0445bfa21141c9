; expect: not refuted
define i8 @src(ptr %p) {
  store i8 42, ptr %p
  %s = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %s)
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  store i8 42, ptr %p
  %s = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %s)
  ret i8 42
}
