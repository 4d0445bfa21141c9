; The differing bits plus the shared bits are all bits that are set.
define i32 @xor_plus_and(i32 %x, i32 %y) {
  %a = xor i32 %x, %y
  %b = and i32 %x, %y
  %r = add i32 %a, %b
  ret i32 %r
}
