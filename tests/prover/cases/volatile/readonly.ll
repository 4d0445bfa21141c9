; expect: proved
; A volatile store writes.

define void @src(ptr readonly %p) {
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}
