; expect: not proved
define i8 @src(ptr %p) {
  %r = va_arg ptr %p, i8
  ret i8 %r
}

define i8 @tgt(ptr %p) memory(none) {
  %r = va_arg ptr %p, i8
  ret i8 %r
}
