; expect: proved
; A shift applied to both sides of a bitwise operation is applied once, after the constant is shifted back.

define i32 @src(i32 %x, i32 %y) {
  %a = shl i32 %x, 3
  %m = xor i32 %a, 200
  %b = shl i32 %y, 3
  %r = or i32 %m, %b
  ret i32 %r
}

define i32 @tgt(i32 %x, i32 %y) {
  %m = xor i32 %x, 25
  %o = or i32 %m, %y
  %r = shl i32 %o, 3
  ret i32 %r
}
