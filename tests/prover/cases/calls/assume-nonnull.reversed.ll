; expect: refuted
; needs: defined
; A nonnull bundle is a promise.

define i1 @src(ptr %p) {
  ret i1 false
}

define i1 @tgt(ptr %p) {
  call void @llvm.assume(i1 true) ["nonnull"(ptr %p) ]
  %r = icmp eq ptr %p, null
  ret i1 %r
}
