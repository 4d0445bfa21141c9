; expect: proved
; Inside each arm of a select the extended condition is a constant.

define i32 @src(i1 %c, i32 %x, i32 %y) {
  %e = sext i1 %c to i32
  %a = xor i32 %x, %e
  %b = or i32 %y, %e
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %x, i32 %y) {
  %a = xor i32 %x, -1
  %r = select i1 %c, i32 %a, i32 %y
  ret i32 %r
}
