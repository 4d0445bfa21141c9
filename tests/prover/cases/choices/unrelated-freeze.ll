; expect: refuted
; needs: undef
; The freeze is chosen once, before the picks of x.

define i8 @src(i8 %x) {
  %f = freeze i8 poison
  %z = and i8 %x, 0
  %r = xor i8 %f, %z
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
