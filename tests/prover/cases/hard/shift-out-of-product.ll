; expect: proved
; A variable shift moves out of a product.

define i64 @src(i64 %x, i64 %y, i64 %n) {
  %s = shl i64 %x, %n
  %r = mul i64 %s, %y
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y, i64 %n) {
  %m = mul i64 %x, %y
  %r = shl i64 %m, %n
  ret i64 %r
}
