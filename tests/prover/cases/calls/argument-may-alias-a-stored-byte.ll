; expect: refuted
; The callee writes only through its argument, which may point to the same byte.

declare void @fill(ptr) memory(argmem: write)

define i8 @src(ptr %p, ptr %q) {
  store i8 1, ptr %p
  call void @fill(ptr %q)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p, ptr %q) {
  store i8 1, ptr %p
  call void @fill(ptr %q)
  ret i8 1
}
