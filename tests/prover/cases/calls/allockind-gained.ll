; expect: unsupported
declare ptr @mk(i64)

define ptr @src() {
  %r = call ptr @mk(i64 4)
  ret ptr %r
}

define ptr @tgt() {
  %r = call ptr @mk(i64 4) allockind("alloc,zeroed")
  ret ptr %r
}
