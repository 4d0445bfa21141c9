; expect: not refuted
declare void @g(ptr)
declare void @h()

define i8 @src() {
  %p = alloca i8
  call void @g(ptr %p)
  store i8 1, ptr %p
  tail call void @h()
  %b = load i8, ptr %p
  ret i8 %b
}

define i8 @tgt() {
  %p = alloca i8
  call void @g(ptr %p)
  store i8 1, ptr %p
  tail call void @h()
  ret i8 1
}
