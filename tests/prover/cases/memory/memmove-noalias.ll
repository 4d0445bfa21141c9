; expect: proved
; noalias on a memmove promises that there is no overlap.

define void @src(ptr %p, ptr %q) {
  call void @llvm.memmove(ptr noalias %p, ptr %q, i64 2, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memmove(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
