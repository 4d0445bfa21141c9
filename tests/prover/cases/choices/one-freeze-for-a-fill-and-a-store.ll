; expect: refuted
; A frozen value is one value, whichever byte of memory is looked at.
define void @src(ptr %p, i64 %n) {
  %f = freeze i8 poison
  %q = getelementptr i8, ptr %p, i64 %n
  call void @llvm.memset.p0.i64(ptr %p, i8 %f, i64 %n, i1 false)
  store i8 %f, ptr %q
  ret void
}

define void @tgt(ptr %p, i64 %n) {
  %q = getelementptr i8, ptr %p, i64 %n
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 %n, i1 false)
  store i8 2, ptr %q
  ret void
}
