; The or only sets bits that the truncation drops.
define i16 @demanded_trunc(i32 %x) {
  %a = or i32 %x, 5570560
  %r = trunc i32 %a to i16
  ret i16 %r
}
