; expect: refuted
; The callee can read the alloca that it receives, and the contents differ.
declare void @g(ptr)

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  call void @g(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  call void @g(ptr %a)
  ret void
}
