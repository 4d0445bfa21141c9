; expect: not proved
; malloc touches the allocator's state.

declare ptr @malloc(i64)

define ptr @src() {
  %p = call ptr @malloc(i64 1)
  ret ptr %p
}

define ptr @tgt() memory(none) {
  %p = call ptr @malloc(i64 1)
  ret ptr %p
}
