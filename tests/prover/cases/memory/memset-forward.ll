; expect: proved
; memset fills a symbolic length.

define i8 @src(ptr %p, i64 %n, i8 %x) {
  %c = icmp ugt i64 %n, 3
  call void @llvm.assume(i1 %c)
  call void @llvm.memset(ptr %p, i8 %x, i64 %n, i1 false)
  %q = getelementptr i8, ptr %p, i64 3
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p, i64 %n, i8 %x) {
  %c = icmp ugt i64 %n, 3
  call void @llvm.assume(i1 %c)
  call void @llvm.memset(ptr %p, i8 %x, i64 %n, i1 false)
  %q = getelementptr i8, ptr %p, i64 3
  %v = load i8, ptr %q
  ret i8 %x
}
