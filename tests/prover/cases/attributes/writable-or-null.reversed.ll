; expect: not proved
; writable applies with dereferenceable_or_null too.

define void @src(ptr dereferenceable_or_null(1) %p) {
  ret void
}

define void @tgt(ptr writable dereferenceable_or_null(1) %p) {
  ret void
}
