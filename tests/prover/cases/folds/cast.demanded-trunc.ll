; expect: proved
; The or only sets bits that the truncation drops.

define i16 @src(i32 %x) {
  %a = or i32 %x, 5570560
  %r = trunc i32 %a to i16
  ret i16 %r
}

define i16 @tgt(i32 %x) {
  %r = trunc i32 %x to i16
  ret i16 %r
}
