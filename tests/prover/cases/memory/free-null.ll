; expect: proved
; Freeing null does nothing.

declare void @free(ptr)

define void @src() {
  call void @free(ptr null)
  ret void
}

define void @tgt() {
  ret void
}
