; expect: proved
; Two shifts in one direction add up across a bitcast that changes nothing.

define i32 @src(i32 %x) {
  %a = lshr i32 %x, 6
  %b = bitcast i32 %a to i32
  %r = lshr i32 %b, 11
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %r = lshr i32 %x, 17
  ret i32 %r
}
