; expect: not refuted
; free frees only its argument.

declare void @free(ptr)

define i32 @src(ptr %p, ptr noalias %q) {
  %v = load i32, ptr %q
  call void @free(ptr %p)
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr noalias %q) {
  call void @free(ptr %p)
  %v = load i32, ptr %q
  ret i32 %v
}
