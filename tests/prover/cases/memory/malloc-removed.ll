; expect: proved
; An allocation that nothing sees may go.

declare ptr @malloc(i64)
declare void @free(ptr)

define void @src() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  ret void
}

define void @tgt() {
  ret void
}
