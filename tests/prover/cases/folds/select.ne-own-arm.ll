; expect: proved
; Comparing a select for inequality with its own true arm is a short-circuit and.

define i1 @src(i1 %c, i64 %val) {
  %s = select i1 %c, i64 -3, i64 %val
  %r = icmp ne i64 %s, -3
  ret i1 %r
}

define i1 @tgt(i1 %c, i64 %val) {
  %nc = xor i1 %c, true
  %e = icmp ne i64 %val, -3
  %r = select i1 %nc, i1 %e, i1 false
  ret i1 %r
}
