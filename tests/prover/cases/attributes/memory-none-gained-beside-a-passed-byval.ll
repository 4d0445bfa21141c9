; expect: not proved
declare void @g(ptr)

define i8 @src(ptr byval(i8) %p) {
  call void @g(ptr %p) memory(argmem: readwrite)
  ret i8 0
}

define i8 @tgt(ptr byval(i8) %p) memory(none) {
  call void @g(ptr %p) memory(argmem: readwrite)
  ret i8 0
}
