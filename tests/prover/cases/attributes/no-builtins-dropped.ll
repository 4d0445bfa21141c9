; expect: unsupported
declare i32 @abs(i32)

define i32 @src(i32 %p) "no-builtins" {
  %r = call i32 @abs(i32 %p)
  ret i32 %r
}

define i32 @tgt(i32 %p) {
  %r = call i32 @abs(i32 %p)
  ret i32 %r
}
