; expect: not proved
declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @take(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pool"
declare void @give(ptr allocptr) nounwind allockind("free") "alloc-family"="pool"

define void @src(ptr %p) {
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @give(ptr %p)
  ret void
}
