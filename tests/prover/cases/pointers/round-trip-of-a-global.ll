; expect: not refuted
; The pointer is based on @g alone.
@g = global i8 0

define ptr @src() {
  %i = ptrtoint ptr @g to i64
  %r = inttoptr i64 %i to ptr
  ret ptr %r
}

define ptr @tgt() {
  ret ptr @g
}
