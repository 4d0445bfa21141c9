; expect: proved
; The same assembly gives the same result.

define i8 @src(i8 %x) {
  %y = mul i8 %x, 2
  %r = call i8 asm "", "=r,r"(i8 %y)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %y = shl i8 %x, 1
  %r = call i8 asm "", "=r,r"(i8 %y)
  ret i8 %r
}
