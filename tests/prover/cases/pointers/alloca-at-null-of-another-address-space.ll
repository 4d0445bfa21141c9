; expect: not proved
target datalayout = "A5"

define i1 @src() {
  ret i1 false
}

define i1 @tgt() {
  %a = alloca i8, addrspace(5)
  %r = icmp eq ptr addrspace(5) %a, null
  ret i1 %r
}
