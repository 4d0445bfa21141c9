; expect: refuted
; Copying uninitialised bytes makes the copy undef.

define void @src(ptr %p, i8 noundef %n) {
  %a = alloca [4 x i8]
  call void @llvm.memset(ptr %a, i8 0, i64 4, i1 false)
  call void @llvm.memcpy(ptr %p, ptr %a, i8 %n, i1 false)
  ret void
}

define void @tgt(ptr %p, i8 noundef %n) {
  %a = alloca [4 x i8]
  call void @llvm.memcpy(ptr %p, ptr %a, i8 %n, i1 false)
  ret void
}
