; expect: proved
; A product that cannot wrap, divided by one factor.

define i64 @src(i64 %x, i64 %y) {
  %m = mul nuw i64 %x, %y
  %r = udiv i64 %m, %y
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y) {
  ret i64 %x
}
