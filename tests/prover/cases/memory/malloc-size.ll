; expect: refuted
; needs: defined
; The caller can use all of an allocation.

declare ptr @malloc(i64)

define ptr @src() {
  %p = call ptr @malloc(i64 8)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
