; A test of the only bit that can be set is that bit shifted down and flipped.
define i32 @zext_bit_test(i32 %x) {
  %a = and i32 %x, 32
  %c = icmp eq i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}
