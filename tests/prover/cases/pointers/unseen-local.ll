; expect: proved
; A local that nothing else sees may lie away from any one address.

define i1 @src(ptr %p) {
  %a = alloca i8
  %r = icmp eq ptr %p, %a
  ret i1 %r
}

define i1 @tgt(ptr %p) {
  ret i1 false
}
