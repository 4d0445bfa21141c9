; expect: not refuted
define void @src(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  store i8 1, ptr addrspace(1) %p
  store i8 1, ptr addrspace(1) %q
  ret void
}

define void @tgt(ptr addrspace(1) %p) {
  store i16 257, ptr addrspace(1) %p, align 1
  ret void
}
