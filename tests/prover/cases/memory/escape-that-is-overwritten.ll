; expect: not refuted
; No callee runs while @pointer leads to the local.
@pointer = global ptr null
declare void @g()

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  store ptr %a, ptr @pointer
  store ptr null, ptr @pointer
  call void @g()
  %r = load i8, ptr %a
  ret i8 %r
}

define i8 @tgt() {
  store ptr null, ptr @pointer
  call void @g()
  ret i8 1
}
