; expect: unsupported
declare ptr @mk(i64) nounwind

define void @src() {
  ret void
}

define void @tgt() {
  %r = call ptr @mk(i64 4) allockind("alloc,uninitialized") allocsize(0)
  ret void
}
