; expect: not refuted
; The callee gets a copy, so it cannot tell where that came from.

@one = constant i8 1

declare void @take(ptr byval(i8))

define void @src() {
  %copy = alloca i8
  store i8 1, ptr %copy
  call void @take(ptr %copy)
  ret void
}

define void @tgt() {
  call void @take(ptr @one)
  ret void
}
