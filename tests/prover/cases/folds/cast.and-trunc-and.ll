; expect: proved
; Two masks on either side of a truncation merge into one.

define i32 @src(i64 %x) {
  %a = and i64 %x, 8589938672
  %t = trunc i64 %a to i32
  %r = and i32 %t, 828
  ret i32 %r
}

define i32 @tgt(i64 %x) {
  %t = trunc i64 %x to i32
  %r = and i32 %t, 816
  ret i32 %r
}
