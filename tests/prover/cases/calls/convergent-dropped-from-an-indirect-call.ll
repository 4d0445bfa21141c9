; expect: unsupported
define void @src(ptr %p) convergent {
  call void %p() convergent
  ret void
}

define void @tgt(ptr %p) convergent {
  call void %p()
  ret void
}
