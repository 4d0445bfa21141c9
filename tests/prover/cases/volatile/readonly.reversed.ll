; expect: not proved
; A volatile store writes.

define void @src(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr readonly %p) {
  store volatile i8 0, ptr %p
  ret void
}
