; expect: proved
; Two globals do not overlap.

@g = global i32 0
@h = global i32 0

define i32 @src() {
  store i32 1, ptr @g
  store i32 2, ptr @h
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt() {
  store i32 1, ptr @g
  store i32 2, ptr @h
  %v = load i32, ptr @g
  ret i32 1
}
