; expect: not proved
; Bytes that are not written become undef, even if they held the right value.

@one = global i8 0

define void @src(ptr initializes((0, 1)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  store i8 0, ptr @one
  %v = load i8, ptr %q
  store i8 %v, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 1)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  store i8 0, ptr @one
  %v = load i8, ptr %q
  ret void
}
