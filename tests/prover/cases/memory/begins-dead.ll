; expect: proved
; An alloca with lifetime.start begins dead.

define void @src() {
  %a = alloca i8
  store i8 0, ptr %a
  call void @llvm.lifetime.start(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  ret void
}
