; expect: not proved
; With lifetimes that do not meet, the two locals may have one address.

define i1 @src() {
  %a = alloca i8
  %b = alloca i8
  %same = icmp eq ptr %a, %b
  ret i1 %same
}

define i1 @tgt() {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %same = icmp eq ptr %a, %b
  ret i1 %same
}
