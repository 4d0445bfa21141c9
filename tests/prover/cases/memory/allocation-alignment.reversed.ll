; expect: proved
; An allocation may not lose alignment.

declare ptr @aligned_alloc(i64, i64)

define ptr @src() {
  %p = call ptr @aligned_alloc(i64 32, i64 64)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @aligned_alloc(i64 64, i64 64)
  ret ptr %p
}
