; expect: not proved
; A float may come from another register than an integer.
define i32 @src(ptr %list) {
  %v = va_arg ptr %list, i32
  ret i32 %v
}

define i32 @tgt(ptr %list) {
  %r = va_arg ptr %list, float
  %v = bitcast float %r to i32
  ret i32 %v
}
