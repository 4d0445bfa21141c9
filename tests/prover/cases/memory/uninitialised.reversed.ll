; expect: proved
; Uninitialised memory is undef, not poison.

define i8 @src() {
  ret i8 poison
}

define i8 @tgt() {
  %a = alloca i8
  %v = load i8, ptr %a
  ret i8 %v
}
