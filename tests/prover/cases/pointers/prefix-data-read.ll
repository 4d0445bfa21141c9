; expect: unsupported
declare void @k() prefix i32 7

define i32 @src() {
  %p = getelementptr i32, ptr @k, i32 -1
  %r = load i32, ptr %p, align 1
  ret i32 %r
}

define i32 @tgt() {
  ret i32 8
}
