; expect: unsupported
target triple = "x86_64-unknown-linux-gnu"
declare ptr @memset(ptr, i32, i64)

define ptr @src(ptr %p) {
  %v = call ptr @memset(ptr %p, i32 9, i64 1)
  ret ptr %v
}

define ptr @tgt(ptr %p) {
  %v = call ptr @memset(ptr %p, i32 9, i64 1) allocsize(1)
  ret ptr %v
}
