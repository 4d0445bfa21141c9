; expect: proved
; The or sets every bit that the mask keeps.

define i32 @src(i64 %x) {
  %a = or i64 %x, 504
  %t = trunc i64 %a to i32
  %r = and i32 %t, 88
  ret i32 %r
}

define i32 @tgt(i64 %x) {
  ret i32 88
}
