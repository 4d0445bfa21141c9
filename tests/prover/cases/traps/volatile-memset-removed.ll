; expect: refuted
; A volatile access is observable.

define void @src() {
  %a = alloca i8
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 1, i1 true)
  ret void
}

define void @tgt() {
  ret void
}
