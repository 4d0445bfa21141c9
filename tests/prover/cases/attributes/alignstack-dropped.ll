; expect: unsupported
declare void @h()

define void @src() alignstack(64) {
  call void @h()
  ret void
}

define void @tgt() {
  call void @h()
  ret void
}
