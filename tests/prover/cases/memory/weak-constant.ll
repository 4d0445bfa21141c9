; expect: not proved
; Another module may replace a weak constant.

@w = weak constant i8 1

define i8 @src() {
  %v = load i8, ptr @w
  ret i8 %v
}

define i8 @tgt() {
  %v = load i8, ptr @w
  ret i8 1
}
