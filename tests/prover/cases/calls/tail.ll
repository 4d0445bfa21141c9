; expect: proved
; A tail call does not touch the caller's stack.

declare void @use(ptr)

define void @src() {
  %a = alloca i8
  tail call void @use(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @use(ptr %a)
  ret void
}
