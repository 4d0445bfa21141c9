; expect: refuted
; needs: defined
; dereferenceable_or_null allows null.

define void @src(ptr dereferenceable_or_null(4) %p) {
  ret void
}

define void @tgt(ptr dereferenceable(4) %p) {
  ret void
}
