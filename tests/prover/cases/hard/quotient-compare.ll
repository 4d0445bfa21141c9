; expect: proved
; A compare of a quotient becomes a compare of the dividend.

define i1 @src(i64 %x) {
  %q = udiv i64 %x, 7
  %r = icmp ult i64 %q, 5
  ret i1 %r
}

define i1 @tgt(i64 %x) {
  %r = icmp ult i64 %x, 35
  ret i1 %r
}
