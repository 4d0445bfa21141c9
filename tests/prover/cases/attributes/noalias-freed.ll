; expect: proved
; Freeing counts as a write.

declare void @free(ptr)

define void @src(ptr noalias %p, ptr %q) {
  %a = load i8, ptr %p
  call void @free(ptr %q)
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  %a = load i8, ptr %p
  call void @free(ptr %q)
  ret void
}
