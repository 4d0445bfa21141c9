; expect: not refuted
; A copy of no bytes accesses nothing.

define void @src(ptr %to, ptr %from) {
  call void @llvm.memcpy(ptr %to, ptr %from, i64 0, i1 true)
  ret void
}

define void @tgt(ptr %to, ptr %from) {
  ret void
}
