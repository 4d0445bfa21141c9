; expect: not proved
declare void @give(ptr allocptr, i64) nounwind allockind("free") "alloc-family"="pool"

define void @src(ptr %a) {
  call void @give(ptr %a, i64 8)
  ret void
}

define void @tgt(ptr %a) {
  call void @give(ptr %a, i64 16)
  ret void
}
