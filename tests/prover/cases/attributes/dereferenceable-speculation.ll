; expect: proved
; A dereferenceable pointer may be loaded from.

define void @src(ptr dereferenceable(4) %p) {
  ret void
}

define void @tgt(ptr dereferenceable(4) %p) {
  %v = load i32, ptr %p, align 1
  ret void
}
