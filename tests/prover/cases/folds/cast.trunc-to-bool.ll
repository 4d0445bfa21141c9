; expect: proved
; Truncation to i1 tests the lowest bit.

define i1 @src(i32 %x) {
  %r = trunc i32 %x to i1
  ret i1 %r
}

define i1 @tgt(i32 %x) {
  %a = and i32 %x, 1
  %r = icmp ne i32 %a, 0
  ret i1 %r
}
