; expect: refuted
; Truncation to i1 is not a comparison with zero: an even non-zero value gives false.

define i1 @src(i32 %x) {
  %r = trunc i32 %x to i1
  ret i1 %r
}

define i1 @tgt(i32 %x) {
  %r = icmp ne i32 %x, 0
  ret i1 %r
}
