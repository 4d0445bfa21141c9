; expect: refuted
; needs: defined
; writable is a promise.

define void @src(ptr dereferenceable(1) %p) {
  ret void
}

define void @tgt(ptr writable dereferenceable(1) %p) {
  ret void
}
