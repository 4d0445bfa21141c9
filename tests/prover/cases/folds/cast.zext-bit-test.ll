; expect: proved
; A test of the only bit that can be set is that bit shifted down and flipped.

define i32 @src(i32 %x) {
  %a = and i32 %x, 32
  %c = icmp eq i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %a = and i32 %x, 32
  %s = lshr i32 %a, 5
  %r = xor i32 %s, 1
  ret i32 %r
}
