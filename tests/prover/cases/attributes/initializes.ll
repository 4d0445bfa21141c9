; expect: proved
; initializes is a promise.

define i8 @src(ptr initializes((0, 1)) %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
