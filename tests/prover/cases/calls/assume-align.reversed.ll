; expect: refuted
; needs: defined
; An align bundle is a promise.

define i8 @src(ptr %p) {
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 4)]
  %v = load i8, ptr %p, align 4
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 8)]
  %v = load i8, ptr %p, align 4
  ret i8 %v
}
