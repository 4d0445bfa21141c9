; expect: not refuted
; malloc touches the allocator's state.

declare ptr @malloc(i64)

define ptr @src() memory(none) {
  %p = call ptr @malloc(i64 1)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 1)
  ret ptr %p
}
