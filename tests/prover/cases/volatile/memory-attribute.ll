; expect: proved
; A volatile access touches memory.

define i8 @src(ptr %p) memory(none) {
  %v = load volatile i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load volatile i8, ptr %p
  ret i8 %v
}
