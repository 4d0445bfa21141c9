; expect: refuted
; needs: defined
; dereferenceable is a promise.

define void @src(ptr noundef %p) {
  ret void
}

define void @tgt(ptr noundef dereferenceable(4) %p) {
  ret void
}
