; expect: proved
; A volatile memset changes no other memory.

@g = global i32 0
@h = global i32 0

define i32 @src() {
  store i32 1, ptr @g
  call void @llvm.memset(ptr @h, i8 0, i64 4, i1 true)
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt() {
  store i32 1, ptr @g
  call void @llvm.memset(ptr @h, i8 0, i64 4, i1 true)
  %v = load i32, ptr @g
  ret i32 1
}
