; expect: proved
; Adding the or of a value and its negation clears the lowest set bit.

define i32 @src(i32 noundef %x) {
  %n = sub i32 0, %x
  %o = or i32 %x, %n
  %r = add i32 %x, %o
  ret i32 %r
}

define i32 @tgt(i32 noundef %x) {
  %d = add i32 %x, -1
  %r = and i32 %d, %x
  ret i32 %r
}
