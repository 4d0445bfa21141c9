; expect: proved
; A tree of bitwise and additive operations on extended values is computed in the narrow type.

define i32 @src(i32 %x, i32 %y) {
  %a = zext i32 %x to i64
  %b = sext i32 %y to i64
  %s = add nsw i64 %a, %b
  %m = xor i64 %s, 77
  %r = trunc i64 %m to i32
  ret i32 %r
}

define i32 @tgt(i32 %x, i32 %y) {
  %s = add i32 %x, %y
  %r = xor i32 %s, 77
  ret i32 %r
}
