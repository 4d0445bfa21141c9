; expect: not proved
define void @src() {
  store i8 1, ptr addrspace(1) null
  ret void
}

define void @tgt() {
  store i8 1, ptr addrspace(2) null
  ret void
}
