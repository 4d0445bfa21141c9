; expect: refuted
; needs: defined
; A length may be zero.

define i8 @src(ptr %p, i64 %n) {
  call void @llvm.memset(ptr %p, i8 1, i64 %n, i1 false)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p, i64 %n) {
  call void @llvm.memset(ptr %p, i8 1, i64 %n, i1 false)
  %v = load i8, ptr %p
  ret i8 1
}
