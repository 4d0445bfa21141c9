; expect: not refuted
; No other thread sees a local that has not escaped.

define i8 @src() {
  %a = alloca i8
  store atomic i8 1, ptr %a monotonic, align 1
  ret i8 1
}

define i8 @tgt() {
  ret i8 1
}
