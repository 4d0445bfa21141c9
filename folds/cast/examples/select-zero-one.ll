; Choosing between zero and one is a zero extension of the negated condition.
define i64 @select_zero_one(i1 %c) {
  %r = select i1 %c, i64 0, i64 1
  ret i64 %r
}
