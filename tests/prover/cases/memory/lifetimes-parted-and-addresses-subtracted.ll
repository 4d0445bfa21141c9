; expect: not proved
; In the target, the two may be at one address.
define i1 @src() {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %x = ptrtoint ptr %a to i64
  %y = ptrtoint ptr %b to i64
  %r = icmp eq i64 %x, %y
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %b)
  ret i1 %r
}

define i1 @tgt() {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  %x = ptrtoint ptr %a to i64
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %y = ptrtoint ptr %b to i64
  %r = icmp eq i64 %x, %y
  call void @llvm.lifetime.end.p0(ptr %b)
  ret i1 %r
}
