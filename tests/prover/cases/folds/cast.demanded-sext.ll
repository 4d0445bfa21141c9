; expect: proved
; No copy of the sign bit is read, so the sign extension may be a zero extension.

define i32 @src(i16 %x) {
  %a = sext i16 %x to i32
  %r = and i32 %a, 40950
  ret i32 %r
}

define i32 @tgt(i16 %x) {
  %a = zext i16 %x to i32
  %r = and i32 %a, 40950
  ret i32 %r
}
