; expect: proved
; A callee cannot reach a local that was not captured.

declare void @f()
declare void @use(ptr)

define i8 @src() {
  %a = alloca i8
  call void @use(ptr captures(none) %a)
  store i8 1, ptr %a
  call void @f()
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  call void @use(ptr captures(none) %a)
  store i8 1, ptr %a
  call void @f()
  %v = load i8, ptr %a
  ret i8 1
}
