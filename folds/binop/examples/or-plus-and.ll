; The or plus the and of two values is their sum, with the same overflow.
define i32 @or_plus_and(i32 %x, i32 %y) {
  %a = or i32 %x, %y
  %b = and i32 %x, %y
  %r = add nuw i32 %a, %b
  ret i32 %r
}
