; expect: refuted
; needs: defined
; A callee sees its variadic arguments.

declare void @va(i32, ...)

define void @src() {
  call void (i32, ...) @va(i32 1, i8 2)
  ret void
}

define void @tgt() {
  call void (i32, ...) @va(i32 1, i8 3)
  ret void
}
