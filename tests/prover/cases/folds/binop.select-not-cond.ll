; expect: proved
; The extension of the negated condition is non-zero on the false arm only.

define i64 @src(i1 %c, i64 %t) {
  %s = select i1 %c, i64 %t, i64 13
  %n = xor i1 %c, true
  %e = sext i1 %n to i64
  %r = mul i64 %s, %e
  ret i64 %r
}

define i64 @tgt(i1 %c, i64 %t) {
  %r = select i1 %c, i64 0, i64 -13
  ret i64 %r
}
