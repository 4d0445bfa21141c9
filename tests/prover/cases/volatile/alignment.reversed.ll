; expect: refuted
; needs: defined
; A volatile access must be aligned.

define void @src(ptr %p) {
  store volatile i32 0, ptr %p, align 1
  ret void
}

define void @tgt(ptr %p) {
  store volatile i32 0, ptr %p, align 4
  ret void
}
