; expect: not proved
; The caller can follow a pointer in a returned allocation.

declare ptr @malloc(i64)

define ptr @src() {
  %p = call ptr @malloc(i64 8)
  %q = call ptr @malloc(i64 1)
  store ptr %q, ptr %p
  store i8 1, ptr %q
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 8)
  %q = call ptr @malloc(i64 1)
  store ptr %q, ptr %p
  store i8 2, ptr %q
  ret ptr %p
}
