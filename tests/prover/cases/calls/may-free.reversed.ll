; expect: proved
; A callee may free memory.

declare void @f()

define void @src(ptr %p) {
  %a = load i8, ptr %p
  call void @f()
  %b = load i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  %a = load i8, ptr %p
  call void @f()
  ret void
}
