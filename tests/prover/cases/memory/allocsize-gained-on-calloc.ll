; expect: unsupported
target triple = "x86_64-unknown-linux-gnu"
declare ptr @calloc(i64, i64)

define ptr @src() {
  %v = call ptr @calloc(i64 0, i64 4)
  ret ptr %v
}

define ptr @tgt() {
  %v = call ptr @calloc(i64 0, i64 4) allocsize(1)
  ret ptr %v
}
