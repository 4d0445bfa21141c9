; expect: proved
declare void @g(ptr byval(i8))

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @g(ptr byval(i8) %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 1, ptr %a
  tail call void @g(ptr byval(i8) %a)
  ret void
}
