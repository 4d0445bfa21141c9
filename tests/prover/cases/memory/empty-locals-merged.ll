; expect: not refuted
; Two locals of no size may have one address.

declare void @use(ptr, ptr)

define void @src() {
  %a = alloca [0 x i8]
  %b = alloca [0 x i8]
  call void @use(ptr %a, ptr %b)
  ret void
}

define void @tgt() {
  %a = alloca [0 x i8]
  call void @use(ptr %a, ptr %a)
  ret void
}
