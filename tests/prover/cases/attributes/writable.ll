; expect: proved
; A writable argument may be stored back.

define void @src(ptr writable dereferenceable(1) %p) {
  ret void
}

define void @tgt(ptr writable dereferenceable(1) %p) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}
