; expect: proved
; An address can be captured by reading a pointer as an integer.

define i64 @src(ptr captures(none) %p) {
  %a = alloca i64, align 8
  store ptr %p, ptr %a
  %v = load i64, ptr %a
  ret i64 %v
}

define i64 @tgt(ptr %p) {
  %a = alloca i64, align 8
  store ptr %p, ptr %a
  %v = load i64, ptr %a
  ret i64 %v
}
