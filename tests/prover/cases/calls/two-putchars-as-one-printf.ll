; expect: not refuted
declare i32 @putchar(i32)
declare i32 @printf(ptr, ...)
@text = constant [3 x i8] c"ab\00"

define void @src() {
  call i32 @putchar(i32 97)
  call i32 @putchar(i32 98)
  ret void
}

define void @tgt() {
  call i32 (ptr, ...) @printf(ptr @text)
  ret void
}
