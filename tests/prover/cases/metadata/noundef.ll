; expect: proved
; !noundef makes poison undefined behaviour.

define void @src(ptr %p) {
  %v = load i8, ptr %p, !noundef !0
  ret void
}

define void @tgt(ptr %p) {
  %v = load i8, ptr %p
  ret void
}

!0 = !{}
