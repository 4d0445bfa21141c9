; expect: not refuted
; The allocation that is left is the second, though neither has a name.

declare ptr @malloc(i64)
declare void @use(ptr)

define void @src() {
  %1 = call ptr @malloc(i64 4)
  %2 = call ptr @malloc(i64 4)
  call void @use(ptr %2)
  ret void
}

define void @tgt() {
  %1 = call ptr @malloc(i64 4)
  call void @use(ptr %1)
  ret void
}
