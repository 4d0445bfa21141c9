; expect: refuted
; needs: defined
; An object is freed only once.

declare ptr @malloc(i64)
declare void @free(ptr)

define void @src() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  ret void
}

define void @tgt() {
  %p = call ptr @malloc(i64 1)
  call void @free(ptr %p)
  call void @free(ptr %p)
  ret void
}
