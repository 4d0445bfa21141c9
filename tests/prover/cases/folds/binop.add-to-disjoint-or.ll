; expect: proved
; Operands with no bit in common cannot carry.

define i32 @src(i32 %x, i32 %y) {
  %a = shl i32 %x, 12
  %b = and i32 %y, 2047
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @tgt(i32 %x, i32 %y) {
  %a = shl i32 %x, 12
  %b = and i32 %y, 2047
  %r = or disjoint i32 %a, %b
  ret i32 %r
}
