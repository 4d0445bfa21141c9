; expect: refuted
; needs: defined
; A volatile load is observable.

define void @src(ptr %p) {
  ret void
}

define void @tgt(ptr %p) {
  %v = load volatile i8, ptr %p
  ret void
}
