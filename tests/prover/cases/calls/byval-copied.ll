; expect: proved
; A callee writes only its own copy of a byval argument.

declare void @use(ptr)

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @use(ptr byval(i8) %a)
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @use(ptr byval(i8) %a)
  %v = load i8, ptr %a
  ret i8 1
}
