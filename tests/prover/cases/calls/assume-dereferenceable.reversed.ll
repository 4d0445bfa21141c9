; expect: refuted
; needs: defined
; A dereferenceable bundle is a promise.

define void @src(ptr %p) {
  %v = load i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i64 2) ]
  ret void
}
