; expect: proved
; writable applies with dereferenceable_or_null too.

define void @src(ptr writable dereferenceable_or_null(1) %p) {
  ret void
}

define void @tgt(ptr dereferenceable_or_null(1) %p) {
  ret void
}
