; expect: not refuted
define i8 @src(i1 noundef %c, ptr addrspace(1) %p) {
  %a = alloca i8, addrspace(1)
  store i8 0, ptr addrspace(1) %a
  %q = select i1 %c, ptr addrspace(1) %a, ptr addrspace(1) %p
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}

define i8 @tgt(i1 noundef %c, ptr addrspace(1) %p) {
  br i1 %c, label %own, label %given
own:
  ret i8 0
given:
  %r = load i8, ptr addrspace(1) %p
  ret i8 %r
}
