; expect: refuted
declare void @h()

define void @src() {
  musttail call void @h()
  ret void
}

define void @tgt() {
  call void @h()
  ret void
}
