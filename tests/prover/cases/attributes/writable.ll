; expect: proved
; A writable argument may be stored to where the source only reads it.

define void @src(ptr writable dereferenceable(4) %p) {
  ret void
}

define void @tgt(ptr writable dereferenceable(4) %p) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 4, i1 false)
  ret void
}
