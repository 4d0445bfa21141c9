; expect: refuted
; A frozen value is one value, whichever byte of memory is looked at.
define void @src(ptr %p) {
  %f = freeze i8 poison
  call void @llvm.memset.p0.i64(ptr %p, i8 %f, i64 1000, i1 false)
  ret void
}

define void @tgt(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 500
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 500, i1 false)
  call void @llvm.memset.p0.i64(ptr %q, i8 2, i64 500, i1 false)
  ret void
}
