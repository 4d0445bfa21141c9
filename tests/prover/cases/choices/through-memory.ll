; expect: refuted
; needs: undef
; Each load of an undef byte picks again.

define i8 @src(ptr %p) {
  %a = load i8, ptr %p
  %r = shl i8 %a, 1
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  %a = load i8, ptr %p
  %b = load i8, ptr %p
  %r = add i8 %a, %b
  ret i8 %r
}
