; expect: not proved
declare ptr @malloc(i64)

define ptr @src() {
  %r = call ptr @malloc(i64 4)
  ret ptr %r
}

define ptr @tgt() {
  %r = call fastcc ptr @malloc(i64 4)
  ret ptr %r
}
