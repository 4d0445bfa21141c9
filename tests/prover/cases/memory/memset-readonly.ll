; expect: proved
; An attribute on an intrinsic's pointer is a promise.

define void @src(ptr %p) {
  call void @llvm.memset(ptr readonly %p, i8 1, i64 1, i1 false)
  ret void
}

define void @tgt(ptr %p) {
  call void @llvm.memset(ptr %p, i8 1, i64 1, i1 false)
  ret void
}
