; expect: not refuted
; A writeonly argument is not read through.

define i8 @src(ptr writeonly %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
