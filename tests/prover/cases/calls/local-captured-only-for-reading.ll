; expect: not refuted
declare void @g(ptr)
declare void @h()

define i8 @src() {
  %a = alloca i8
  call void @g(ptr captures(address, read_provenance) %a)
  store i8 1, ptr %a
  call void @h()
  %r = load i8, ptr %a
  ret i8 %r
}

define i8 @tgt() {
  %a = alloca i8
  call void @g(ptr captures(address, read_provenance) %a)
  store i8 1, ptr %a
  call void @h()
  ret i8 1
}
