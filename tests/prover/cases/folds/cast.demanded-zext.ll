; expect: proved
; The mask keeps every bit that the zero extension can set.

define i32 @src(i8 %x) {
  %a = zext i8 %x to i32
  %r = and i32 %a, 1023
  ret i32 %r
}

define i32 @tgt(i8 %x) {
  %r = zext i8 %x to i32
  ret i32 %r
}
