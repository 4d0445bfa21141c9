; expect: unsupported
declare void @h()

define i32 @src() {
  %r = load i32, ptr @h, align 1
  ret i32 %r
}

define i32 @tgt() {
  ret i32 8
}
