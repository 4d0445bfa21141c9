; expect: proved
; An integer load spreads poison from one byte to all.

define void @src(ptr %p, ptr %q) {
  %v = load i16, ptr %q, align 1
  store i16 %v, ptr %p, align 1
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  call void @llvm.memmove(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
