; expect: refuted
declare void @h()

define void @src() {
  call void @h()
  ret void
}

define void @tgt() memory(readwrite, inaccessiblemem: none) {
  call void @h()
  ret void
}
