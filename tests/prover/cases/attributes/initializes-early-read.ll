; expect: not proved
; A read before the first write gives poison.

define i8 @src(ptr initializes((0, 1)) %p) {
  store i8 3, ptr %p
  %w = load i8, ptr %p
  ret i8 %w
}

define i8 @tgt(ptr initializes((0, 1)) %p) {
  %v = load i8, ptr %p
  store i8 3, ptr %p
  %w = load i8, ptr %p
  ret i8 %v
}
