; expect: refuted
; Only the byval argument is copied.
declare void @g(ptr byval(i8), ptr)

define void @src(ptr %p) {
  %a = alloca i8
  call void @g(ptr byval(i8) %p, ptr %a)
  ret void
}

define void @tgt(ptr %p) {
  %a = alloca i8
  tail call void @g(ptr byval(i8) %p, ptr %a)
  ret void
}
