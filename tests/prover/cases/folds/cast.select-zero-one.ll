; expect: proved
; Choosing between zero and one is a zero extension of the negated condition.

define i64 @src(i1 %c) {
  %r = select i1 %c, i64 0, i64 1
  ret i64 %r
}

define i64 @tgt(i1 %c) {
  %n = xor i1 %c, true
  %r = zext i1 %n to i64
  ret i64 %r
}
