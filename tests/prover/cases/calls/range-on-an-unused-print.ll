; expect: not proved
; puts may return any value that is not negative.
@s = constant [3 x i8] c"a\0A\00"
@t = constant [2 x i8] c"a\00"
declare i32 @puts(ptr)
declare i32 @printf(ptr, ...)

define void @src() {
  call i32 (ptr, ...) @printf(ptr @s)
  ret void
}

define void @tgt() {
  call noundef range(i32 0, 1) i32 @puts(ptr @t)
  ret void
}
