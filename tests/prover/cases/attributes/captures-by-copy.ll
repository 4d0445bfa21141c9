; expect: proved
; A pointer can be captured by copying the local that holds it.

@gp = global ptr null

define void @src(ptr captures(none) %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  call void @llvm.memcpy(ptr @gp, ptr %a, i64 8, i1 false)
  ret void
}

define void @tgt(ptr %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  call void @llvm.memcpy(ptr @gp, ptr %a, i64 8, i1 false)
  ret void
}
