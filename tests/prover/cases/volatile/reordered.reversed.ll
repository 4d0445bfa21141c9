; expect: proved
; An ordinary access may pass a volatile load.

@g = global i32 0
@h = global i32 0

define i32 @src() {
  %v = load volatile i32, ptr @g
  store i32 1, ptr @h
  ret i32 %v
}

define i32 @tgt() {
  store i32 1, ptr @h
  %v = load volatile i32, ptr @g
  ret i32 %v
}
