; expect: not proved
; The caller frees the result.
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @take(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pool"
declare void @give(ptr allocptr) nounwind allockind("free") "alloc-family"="pool"

define ptr @src() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @take(i64 4)
  ret ptr %p
}
