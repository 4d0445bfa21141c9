; expect: refuted
; needs: defined
; Null may be accessed outside address space 0.

define i1 @src(ptr addrspace(1) %p) {
  %v = load i8, ptr addrspace(1) %p
  %r = icmp eq ptr addrspace(1) %p, null
  ret i1 %r
}

define i1 @tgt(ptr addrspace(1) %p) {
  %v = load i8, ptr addrspace(1) %p
  %r = icmp eq ptr addrspace(1) %p, null
  ret i1 false
}
