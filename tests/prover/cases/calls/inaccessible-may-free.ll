; expect: refuted
; Only nofree says that a callee frees nothing.

declare void @f()

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  call void @f() memory(inaccessiblemem: readwrite)
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  call void @f() memory(inaccessiblemem: readwrite)
  %v = load i8, ptr %p
  ret i8 %v
}
