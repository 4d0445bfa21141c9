; expect: not refuted
declare void @k({ptr}) memory(argmem: readwrite)

define i8 @src({ptr} %x) {
  %p = extractvalue {ptr} %x, 0
  store i8 1, ptr %p
  call void @k({ptr} %x)
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @tgt({ptr} %x) {
  %p = extractvalue {ptr} %x, 0
  store i8 1, ptr %p
  call void @k({ptr} %x)
  ret i8 1
}
