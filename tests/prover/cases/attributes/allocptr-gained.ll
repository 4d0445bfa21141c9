; expect: unsupported
define void @src(ptr allocptr %p, ptr %q) allockind("free") {
  ret void
}

define void @tgt(ptr %p, ptr allocptr %q) allockind("free") {
  ret void
}
