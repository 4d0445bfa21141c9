; expect: refuted
; needs: defined
; captures(none) on a call is a promise.

declare void @use(ptr)

define void @src(ptr %p) {
  call void @use(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @use(ptr captures(none) %p)
  ret void
}
