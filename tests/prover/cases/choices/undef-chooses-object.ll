; expect: not proved
; Whichever object undef picks, the callee can read it.

declare void @use(ptr)

define void @src() {
  %a = alloca i8
  %b = alloca i8
  store i8 1, ptr %b
  store i8 1, ptr %a
  %p = select i1 undef, ptr %a, ptr %b
  call void @use(ptr %p)
  ret void
}

define void @tgt() {
  %a = alloca i8
  %b = alloca i8
  store i8 1, ptr %b
  store i8 2, ptr %a
  %p = select i1 undef, ptr %a, ptr %b
  call void @use(ptr %p)
  ret void
}
