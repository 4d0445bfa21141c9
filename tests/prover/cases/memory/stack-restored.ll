; expect: not proved
; llvm.stackrestore frees the allocas made since the save.

define i8 @src(i8 noundef %n) {
  %s = call ptr @llvm.stacksave()
  %a = alloca i8, i8 %n
  store i8 1, ptr %a
  %v = load i8, ptr %a
  call void @llvm.stackrestore(ptr %s)
  ret i8 %v
}

define i8 @tgt(i8 noundef %n) {
  %s = call ptr @llvm.stacksave()
  %a = alloca i8, i8 %n
  store i8 1, ptr %a
  call void @llvm.stackrestore(ptr %s)
  %v = load i8, ptr %a
  ret i8 %v
}
