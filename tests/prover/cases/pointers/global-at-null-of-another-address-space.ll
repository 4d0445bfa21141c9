; expect: not proved
@a = addrspace(1) global i8 1

define i1 @src() {
  %r = icmp eq ptr addrspace(1) @a, null
  ret i1 %r
}

define i1 @tgt() {
  ret i1 false
}
