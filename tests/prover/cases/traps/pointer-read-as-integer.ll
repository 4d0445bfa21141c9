; expect: refuted
; The bytes of a stored pointer, read as an integer, are not poison.

define i64 @src(ptr noundef %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %v = load i64, ptr %a
  ret i64 %v
}

define i64 @tgt(ptr noundef %p) {
  ret i64 42
}
