; expect: refuted
; needs: defined
; Only memmove allows overlap.

define void @src(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memmove(ptr %p, ptr %q, i64 %n, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q, i64 %n) {
  call void @llvm.memcpy(ptr %p, ptr %q, i64 %n, i1 false)
  ret void
}
