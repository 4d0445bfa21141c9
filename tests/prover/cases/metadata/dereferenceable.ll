; expect: proved
; !dereferenceable is a promise.

define void @src(ptr %p) {
  %v = load ptr, ptr %p, !noundef !0, !dereferenceable !2
  ret void
}

define void @tgt(ptr %p) {
  %v = load ptr, ptr %p, !noundef !0
  ret void
}

!0 = !{}
!2 = !{i64 8}
