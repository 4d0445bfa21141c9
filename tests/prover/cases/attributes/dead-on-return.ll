; expect: not refuted
; Stores through a dead_on_return argument may go.

define void @src(ptr dead_on_return %p) {
  store i8 1, ptr %p
  ret void
}

define void @tgt(ptr dead_on_return %p) {
  ret void
}
