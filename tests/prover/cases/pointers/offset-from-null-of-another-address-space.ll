; expect: not proved
; The result of the source may access whichever object is at its address.
define ptr addrspace(1) @src(ptr addrspace(1) noundef %p, i64 noundef %i) {
  %a = ptrtoint ptr addrspace(1) %p to i64
  %n = add i64 %a, %i
  %r = getelementptr i8, ptr addrspace(1) null, i64 %n
  ret ptr addrspace(1) %r
}

define ptr addrspace(1) @tgt(ptr addrspace(1) noundef %p, i64 noundef %i) {
  %r = getelementptr i8, ptr addrspace(1) %p, i64 %i
  ret ptr addrspace(1) %r
}
