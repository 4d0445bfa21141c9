; expect: proved
; A pointer that is always loaded from is dereferenceable.

define i32 @src(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr dereferenceable(4) %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
