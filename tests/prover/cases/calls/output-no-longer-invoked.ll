; expect: not proved
target triple = "x86_64-unknown-linux-gnu"
declare i32 @printf(ptr, ...)
declare i32 @putchar(i32)
declare i32 @pers(...)
@pc = constant [3 x i8] c"%c\00"
declare void @h()

define void @src(i32 %c) personality ptr @pers {
  invoke i32 (ptr, ...) @printf(ptr @pc, i32 %c) to label %k unwind label %u
k:
  ret void
u:
  %e = landingpad {ptr, i32} cleanup
  call void @h()
  resume {ptr, i32} %e
}

define void @tgt(i32 %c) personality ptr @pers {
  call i32 @putchar(i32 %c)
  ret void
}
