; expect: refuted
; needs: defined
; An argument may point to a global.

@g = global i32 0

define i32 @src(ptr %p) {
  store i32 1, ptr @g
  store i32 2, ptr %p
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt(ptr %p) {
  store i32 1, ptr @g
  store i32 2, ptr %p
  %v = load i32, ptr @g
  ret i32 1
}
