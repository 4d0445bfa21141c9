; expect: proved
; A nonnull bundle is a promise.

define i1 @src(ptr %p) {
  call void @llvm.assume(i1 true) ["nonnull"(ptr %p) ]
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @tgt(ptr %p) {
  ret i1 false
}
