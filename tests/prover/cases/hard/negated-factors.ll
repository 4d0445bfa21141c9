; expect: proved
; Two negations cancel in a product.

define i64 @src(i64 %x, i64 %y) {
  %a = sub nsw i64 0, %x
  %b = sub nsw i64 0, %y
  %r = mul nsw i64 %a, %b
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y) {
  %r = mul nsw i64 %x, %y
  ret i64 %r
}
