; expect: proved
; Another pointer may write the same bytes.

define i8 @src(ptr %p, ptr %q) {
  store i8 0, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr readonly %p, ptr %q) {
  store i8 0, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}
