; expect: proved
; The binomial formula, backwards.

define i64 @src(i64 noundef %a, i64 noundef %b) {
  %aa = mul i64 %a, %a
  %bb = mul i64 %b, %b
  %ab = mul i64 %a, %b
  %t = shl i64 %ab, 1
  %u = add i64 %aa, %t
  %r = add i64 %u, %bb
  ret i64 %r
}

define i64 @tgt(i64 noundef %a, i64 noundef %b) {
  %s = add i64 %a, %b
  %r = mul i64 %s, %s
  ret i64 %r
}
