; expect: refuted
; needs: defined
; Only the promised bytes may be loaded.

define void @src(ptr dereferenceable(3) %p) {
  ret void
}

define void @tgt(ptr dereferenceable(3) %p) {
  %v = load i32, ptr %p, align 1
  ret void
}
