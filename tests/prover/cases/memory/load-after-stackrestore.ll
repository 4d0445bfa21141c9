; expect: not proved
define void @src(i32 %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i8, i32 %n
  %v = load i8, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  ret void
}

define void @tgt(i32 %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i8, i32 %n
  call void @llvm.stackrestore.p0(ptr %s)
  %v = load i8, ptr %a
  ret void
}
