; expect: not proved
target triple = "x86_64-unknown-linux-gnu"
declare void @free(ptr)

define void @src(ptr %p) {
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @free(ptr nofree %p)
  ret void
}
