; expect: refuted
; needs: defined
; A false assumption is undefined.

define void @src(i1 %c) {
  ret void
}

define void @tgt(i1 %c) {
  call void @llvm.assume(i1 %c)
  ret void
}
