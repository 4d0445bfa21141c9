; expect: proved
; dereferenceable is a promise.

define void @src(ptr noundef dereferenceable(4) %p) {
  ret void
}

define void @tgt(ptr noundef %p) {
  ret void
}
