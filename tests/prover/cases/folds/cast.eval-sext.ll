; expect: proved
; A bitwise tree of truncated values is computed in the wide type, then truncated and sign-extended.

define i64 @src(i64 %x, i64 %y) {
  %a = trunc i64 %x to i16
  %b = trunc i64 %y to i16
  %m = or i16 %a, %b
  %r = sext i16 %m to i64
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y) {
  %m = or i64 %x, %y
  %t = trunc i64 %m to i16
  %r = sext i16 %t to i64
  ret i64 %r
}
