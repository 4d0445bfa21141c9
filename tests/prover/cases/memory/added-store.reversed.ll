; expect: proved
; Memory that is only read may be read-only.

define void @src(ptr %p) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %v = load i8, ptr %p
  ret void
}
