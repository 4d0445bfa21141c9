; expect: proved
; A nofree, nosync callee frees nothing.

declare void @f()

define void @src(ptr %p) {
  %a = load i8, ptr %p
  call void @f() nofree nosync
  ret void
}

define void @tgt(ptr %p) {
  %a = load i8, ptr %p
  call void @f() nofree nosync
  %b = load i8, ptr %p
  ret void
}
