; expect: refuted
; needs: defined
; Storing a pointer in a global captures it.

@gp = global ptr null

define void @src(ptr %p) {
  store ptr %p, ptr @gp
  ret void
}

define void @tgt(ptr captures(none) %p) {
  store ptr %p, ptr @gp
  ret void
}
