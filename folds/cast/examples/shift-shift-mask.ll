; Opposite shifts become one shift and a mask across a bitcast that changes nothing.
define i32 @shift_shift_mask(i32 %x) {
  %a = ashr i32 %x, 9
  %b = bitcast i32 %a to i32
  %r = shl i32 %b, 4
  ret i32 %r
}
