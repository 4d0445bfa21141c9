; expect: refuted
; needs: defined
; Equal addresses are not interchangeable pointers.

define i8 @src(ptr %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %c)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %c)
  %v = load i8, ptr %q
  ret i8 %v
}
