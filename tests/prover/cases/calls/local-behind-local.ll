; expect: not proved
; A callee can follow a pointer that it finds in a local.

declare void @use(ptr)

define void @src() {
  %a = alloca i8
  %s = alloca ptr
  store ptr %a, ptr %s
  store i8 1, ptr %a
  call void @use(ptr captures(none) %s)
  ret void
}

define void @tgt() {
  %a = alloca i8
  %s = alloca ptr
  store ptr %a, ptr %s
  store i8 2, ptr %a
  call void @use(ptr captures(none) %s)
  ret void
}
