; Adding the or of a value and its negation clears the lowest set bit.
define i32 @add_or_neg(i32 %x) {
  %n = sub i32 0, %x
  %o = or i32 %x, %n
  %r = add i32 %x, %o
  ret i32 %r
}
