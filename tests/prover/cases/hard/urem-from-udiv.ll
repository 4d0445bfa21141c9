; expect: proved
; A remainder written out through the quotient.

define i64 @src(i64 noundef %x, i64 noundef %y) {
  %q = udiv i64 %x, %y
  %m = mul i64 %q, %y
  %r = sub i64 %x, %m
  ret i64 %r
}

define i64 @tgt(i64 noundef %x, i64 noundef %y) {
  %r = urem i64 %x, %y
  ret i64 %r
}
