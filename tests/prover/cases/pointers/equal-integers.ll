; expect: proved
; Equal addresses are interchangeable as integers.

define i64 @src(ptr noundef %p, ptr noundef %q) {
  %c = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %c)
  %v = ptrtoint ptr %p to i64
  ret i64 %v
}

define i64 @tgt(ptr noundef %p, ptr noundef %q) {
  %c = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %c)
  %v = ptrtoint ptr %q to i64
  ret i64 %v
}
