; expect: proved
; A store that is overwritten is not seen.

define void @src(ptr %p) {
  store i8 1, ptr %p
  store i8 2, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  store i8 2, ptr %p
  ret void
}
