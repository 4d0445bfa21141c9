; expect: not proved
; The byte may be part of a pointer, whose provenance memcpy keeps and an integer need not.

define void @src(ptr %from, ptr %to) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 1, i1 false)
  ret void
}

define void @tgt(ptr %from, ptr %to) {
  %byte = load i8, ptr %from
  store i8 %byte, ptr %to
  ret void
}
