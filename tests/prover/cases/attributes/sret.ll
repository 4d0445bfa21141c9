; expect: proved
; An sret pointer is dereferenceable.

define void @src(ptr sret(i8) %p) {
  ret void
}

define void @tgt(ptr sret(i8) %p) {
  %v = load i8, ptr %p
  ret void
}
