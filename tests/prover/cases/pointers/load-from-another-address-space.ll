; expect: not proved
define i8 @src(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(1)
  %v = load i8, ptr addrspace(1) %p
  ret i8 %v
}

define i8 @tgt(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(2)
  %v = load i8, ptr addrspace(2) %p
  ret i8 %v
}
