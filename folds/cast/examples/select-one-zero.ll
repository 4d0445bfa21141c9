; Choosing between one and zero is a zero extension of the condition.
define i32 @select_one_zero(i1 %c) {
  %r = select i1 %c, i32 1, i32 0
  ret i32 %r
}
