; expect: proved
; A variadic argument may be refined.

declare void @va(i32, ...)

define void @src() {
  call void (i32, ...) @va(i32 1, i8 poison)
  ret void
}

define void @tgt() {
  call void (i32, ...) @va(i32 1, i8 3)
  ret void
}
