; expect: not proved
; Whichever pointer is picked, the callee can read it.

declare void @use(ptr)

define void @src() {
  %a = alloca i8
  %b = alloca i8
  store i8 1, ptr %a
  store i8 1, ptr %b
  %p = select i1 undef, ptr %a, ptr %b
  call void @use(ptr %p)
  ret void
}

define void @tgt() {
  %a = alloca i8
  %b = alloca i8
  store i8 2, ptr %a
  store i8 1, ptr %b
  call void @use(ptr %a)
  ret void
}
