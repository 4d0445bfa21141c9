; expect: refuted
; needs: defined
; A volatile load may not change from integer to floating point.

define void @src(ptr %p) {
  %v = load volatile i32, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %v = load volatile float, ptr %p
  ret void
}
