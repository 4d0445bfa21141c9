; expect: refuted
; needs: defined
; A scatter writes its lanes in order, and they may overlap.

define void @src(<2 x ptr> %ps) {
  call void @llvm.masked.scatter.v2i8.v2p0(<2 x i8> <i8 1, i8 2>, <2 x ptr> align 1 %ps, <2 x i1> splat (i1 true))
  ret void
}

define void @tgt(<2 x ptr> %ps) {
  %p = extractelement <2 x ptr> %ps, i32 0
  %q = extractelement <2 x ptr> %ps, i32 1
  store i8 2, ptr %q
  store i8 1, ptr %p
  ret void
}
