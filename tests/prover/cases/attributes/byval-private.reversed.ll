; expect: proved
; The caller does not see a byval copy.

define void @src(ptr byval(i8) %p) {
  ret void
}

define void @tgt(ptr byval(i8) %p) {
  store i8 1, ptr %p
  ret void
}
