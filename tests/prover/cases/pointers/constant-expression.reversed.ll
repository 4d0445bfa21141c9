; expect: proved
; A constant expression means what the instruction does.

@g = global i32 0

define i64 @src() {
  ret i64 add (i64 ptrtoint (ptr @g to i64), i64 2)
}

define i64 @tgt() {
  %a = ptrtoint ptr @g to i64
  %r = add i64 %a, 2
  ret i64 %r
}
