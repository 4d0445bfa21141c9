; Two masks on either side of a truncation merge into one.
define i32 @and_trunc_and(i64 %x) {
  %a = and i64 %x, 8589938672
  %t = trunc i64 %a to i32
  %r = and i32 %t, 828
  ret i32 %r
}
