; expect: not refuted
; The result has the alignment that is asked for, or is null.

declare ptr @get(i32 allocalign)

define ptr @src() {
  %p = call ptr @get(i32 32)
  ret ptr %p
}

define ptr @tgt() {
  %p = call align 32 ptr @get(i32 32)
  ret ptr %p
}
