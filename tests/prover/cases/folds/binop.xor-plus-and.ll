; expect: proved
; The differing bits plus the shared bits are all bits that are set.

define i32 @src(i32 noundef %x, i32 noundef %y) {
  %a = xor i32 %x, %y
  %b = and i32 %x, %y
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @tgt(i32 noundef %x, i32 noundef %y) {
  %r = or i32 %x, %y
  ret i32 %r
}
