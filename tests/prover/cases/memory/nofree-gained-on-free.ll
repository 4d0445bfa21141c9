; expect: not proved
declare void @free(ptr)

define void @src(ptr %p) {
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @free(ptr %p) nofree
  ret void
}
