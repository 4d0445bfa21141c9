; expect: not proved
; dead_on_return is a promise.

define void @src(ptr %p) {
  store i8 1, ptr %p
  ret void
}

define void @tgt(ptr dead_on_return %p) {
  store i8 1, ptr %p
  ret void
}
