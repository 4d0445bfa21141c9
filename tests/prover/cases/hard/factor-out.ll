; expect: proved
; A common factor leaves a sum of products.

define i64 @src(i64 %a, i64 %b, i64 %c) {
  %p = mul i64 %a, %b
  %q = mul i64 %c, %a
  %r = add i64 %p, %q
  ret i64 %r
}

define i64 @tgt(i64 %a, i64 %b, i64 %c) {
  %s = add i64 %b, %c
  %r = mul i64 %s, %a
  ret i64 %r
}
