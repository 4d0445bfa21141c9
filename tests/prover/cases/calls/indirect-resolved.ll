; expect: proved
; A call through a known pointer is a direct call.

declare void @f()

define void @src() {
  %a = alloca ptr
  store ptr @f, ptr %a
  %p = load ptr, ptr %a
  call void %p()
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
