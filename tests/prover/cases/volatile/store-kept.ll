; expect: refuted
; needs: defined
; Each volatile store is observable.

define void @src(ptr %p) {
  store volatile i8 1, ptr %p
  store volatile i8 2, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  store volatile i8 2, ptr %p
  ret void
}
