; expect: refuted
; Each byte of %mixed is one that %x can have, and the two together need not be.
; needs: undef
declare void @g()

define i16 @src(i16 %x) {
  %a = alloca i16
  store i16 %x, ptr %a
  call void @g()
  ret i16 %x
}

define i16 @tgt(i16 %x) {
  %a = alloca i16
  %low = and i16 %x, 255
  %high = and i16 %x, -256
  %mixed = or i16 %low, %high
  store i16 %mixed, ptr %a
  call void @g()
  %r = load i16, ptr %a
  ret i16 %r
}
