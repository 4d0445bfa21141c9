; expect: not refuted
; A function that only reads has no callee that writes.

@g = global i32 0
declare void @f()

define i32 @src() memory(read) {
  %a = load i32, ptr @g
  call void @f()
  %b = load i32, ptr @g
  ret i32 %b
}

define i32 @tgt() memory(read) {
  %a = load i32, ptr @g
  call void @f()
  %b = load i32, ptr @g
  ret i32 %a
}
