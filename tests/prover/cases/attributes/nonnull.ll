; expect: proved
; nonnull gives poison.

define i1 @src(ptr nonnull %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @tgt(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}
