; expect: not proved
; A volatile access captures its address.

define void @src(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr captures(none) %p) {
  store volatile i8 0, ptr %p
  ret void
}
