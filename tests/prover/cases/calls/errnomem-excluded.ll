; expect: refuted
declare void @h()

define void @src() {
  call void @h()
  ret void
}

define void @tgt() {
  call void @h() memory(readwrite, errnomem: none)
  ret void
}
