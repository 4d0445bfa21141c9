; Inside each arm of a select the extended condition is a constant.
define i32 @cond_into_arms(i1 %c, i32 %x, i32 %y) {
  %e = sext i1 %c to i32
  %a = xor i32 %x, %e
  %b = or i32 %y, %e
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}
