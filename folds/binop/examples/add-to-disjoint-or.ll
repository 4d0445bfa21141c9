; Operands with no bit in common cannot carry.
define i32 @add_to_disjoint_or(i32 %x, i32 %y) {
  %a = shl i32 %x, 16
  %b = lshr i32 %y, 24
  %r = add i32 %a, %b
  ret i32 %r
}
