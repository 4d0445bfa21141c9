; expect: refuted
; needs: defined
; A volatile access does not show that an ordinary one is defined.

define void @src(ptr %p) {
  %v = load volatile i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %v = load volatile i8, ptr %p
  %w = load i8, ptr %p
  ret void
}
