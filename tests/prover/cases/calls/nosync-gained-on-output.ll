; expect: not proved
target triple = "x86_64-unknown-linux-gnu"
declare i32 @printf(ptr, ...)
declare i32 @putchar(i32)
@pc = constant [3 x i8] c"%c\00"

define void @src(i32 %c) {
  call i32 (ptr, ...) @printf(ptr @pc, i32 %c)
  ret void
}

define void @tgt(i32 %c) {
  call i32 @putchar(i32 %c) nosync
  ret void
}
