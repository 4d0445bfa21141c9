; expect: proved
; Freeing null does nothing.

declare void @free(ptr)

define void @src() {
  ret void
}

define void @tgt() {
  call void @free(ptr null)
  ret void
}
