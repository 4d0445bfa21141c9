; expect: not proved
; A call may return the local that it is given.

declare ptr @id(ptr) memory(none) nounwind willreturn

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %p = call ptr @id(ptr %a)
  store i8 2, ptr %p
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  %p = call ptr @id(ptr %a)
  store i8 2, ptr %p
  %v = load i8, ptr %a
  ret i8 1
}
