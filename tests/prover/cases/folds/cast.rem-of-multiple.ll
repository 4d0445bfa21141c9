; expect: proved
; A power-of-two factor survives wrapping and truncation, so the remainder is zero.

define i32 @src(i64 %x) {
  %m = mul i64 %x, 24
  %t = trunc i64 %m to i32
  %r = urem i32 %t, 8
  ret i32 %r
}

define i32 @tgt(i64 %x) {
  ret i32 0
}
