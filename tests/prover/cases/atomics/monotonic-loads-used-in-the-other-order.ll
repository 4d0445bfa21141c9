; expect: not proved
; Another thread may count up between the two.
define i8 @src(ptr %p) {
  %a = load atomic i8, ptr %p monotonic, align 1
  %b = load atomic i8, ptr %p monotonic, align 1
  %r = sub i8 %b, %a
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  %a = load atomic i8, ptr %p monotonic, align 1
  %b = load atomic i8, ptr %p monotonic, align 1
  %r = sub i8 %a, %b
  ret i8 %r
}
