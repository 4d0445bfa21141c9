; expect: refuted
; needs: defined
; A callee may write a local that escaped earlier.

declare void @f()
declare void @use(ptr)

define i8 @src() {
  %a = alloca i8
  call void @use(ptr %a)
  store i8 1, ptr %a
  call void @f()
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  call void @use(ptr %a)
  store i8 1, ptr %a
  call void @f()
  %v = load i8, ptr %a
  ret i8 1
}
