; expect: not proved
; A call reads a byval argument whatever its memory attribute says.

declare void @use(ptr)

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @use(ptr byval(i8) %a) memory(none)
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  call void @use(ptr byval(i8) %a) memory(none)
  ret void
}
