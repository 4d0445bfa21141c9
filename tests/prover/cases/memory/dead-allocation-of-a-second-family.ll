; expect: not refuted
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @take(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pool"
declare void @give(ptr allocptr) nounwind allockind("free") "alloc-family"="pool"

define ptr @src() {
  %p = call ptr @malloc(i64 4)
  %q = call ptr @take(i64 4)
  call void @give(ptr %q)
  ret ptr %p
}

define ptr @tgt() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
