; expect: not proved
; A volatile store need not return.

define void @src(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr %p) willreturn {
  store volatile i8 0, ptr %p
  ret void
}
