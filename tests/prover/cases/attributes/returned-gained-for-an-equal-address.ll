; expect: not proved
; A caller would use %p in place of %q.
define ptr @src(ptr %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  ret ptr %q
}

define ptr @tgt(ptr returned %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  ret ptr %q
}
