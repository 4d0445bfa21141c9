; expect: proved
; A load does not capture.

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr captures(none) %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
