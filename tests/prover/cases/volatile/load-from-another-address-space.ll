; expect: not proved
define i8 @src(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(1)
  %v = load volatile i8, ptr addrspace(1) %p
  ret i8 %v
}

define i8 @tgt(i64 %x) {
  %p = inttoptr i64 %x to ptr
  %v = load volatile i8, ptr %p
  ret i8 %v
}
