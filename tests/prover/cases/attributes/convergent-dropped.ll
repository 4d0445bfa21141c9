; expect: unsupported
declare void @b() convergent

define void @src() convergent {
  call void @b()
  ret void
}

define void @tgt() {
  call void @b()
  ret void
}
