; expect: not proved
; A local escapes through a result that may be based on it.

declare ptr @id(ptr) memory(none) nounwind willreturn
declare void @use(ptr)

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = call ptr @id(ptr %a)
  call void @use(ptr %i)
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  %i = call ptr @id(ptr %a)
  call void @use(ptr %i)
  ret void
}
