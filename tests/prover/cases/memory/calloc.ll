; expect: proved
; calloc gives zeros, and malloc undef.

declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)

define ptr @src() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @calloc(i64 1, i64 4)
  ret ptr %p
}
