; expect: proved
; writable is a promise.

define void @src(ptr writable dereferenceable(1) %p) {
  ret void
}

define void @tgt(ptr dereferenceable(1) %p) {
  ret void
}
