; expect: proved
; A bitwise tree of truncated values is computed in the wide type and then masked.

define i64 @src(i64 %x, i64 %y) {
  %a = trunc i64 %x to i16
  %b = trunc i64 %y to i16
  %m = xor i16 %a, %b
  %r = zext i16 %m to i64
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y) {
  %m = xor i64 %x, %y
  %r = and i64 %m, 65535
  ret i64 %r
}
