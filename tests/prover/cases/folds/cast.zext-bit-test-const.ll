; expect: proved
; A value with one possible bit never equals a constant with another bit.

define i32 @src(i32 %x) {
  %a = and i32 %x, 32
  %c = icmp ne i32 %a, 8
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  ret i32 1
}
