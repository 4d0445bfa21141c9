; expect: not refuted
declare void @g(ptr captures(none))

define void @src() {
  %old = alloca i8
  %new = alloca i8
  call void @g(ptr %old)
  %v = load i8, ptr %old
  store i8 %v, ptr %new
  call void @g(ptr %new)
  ret void
}

define void @tgt() {
  %new = alloca i8
  call void @g(ptr %new)
  call void @g(ptr %new)
  ret void
}
