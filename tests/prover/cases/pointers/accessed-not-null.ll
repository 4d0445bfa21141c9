; expect: proved
; Null cannot be accessed in address space 0.

define i1 @src(ptr %p) {
  %v = load i8, ptr %p
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @tgt(ptr %p) {
  %v = load i8, ptr %p
  %r = icmp eq ptr %p, null
  ret i1 false
}
