; expect: proved
; Opposite shifts become one shift and a mask across a bitcast that changes nothing.

define i32 @src(i32 %x) {
  %a = ashr i32 %x, 9
  %b = bitcast i32 %a to i32
  %r = shl i32 %b, 4
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %a = ashr i32 %x, 5
  %r = and i32 %a, -16
  ret i32 %r
}
