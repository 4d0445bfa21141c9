; expect: proved
; Comparing a select for equality with its own false arm needs neither a constant nor a branch.

define i1 @src(i1 %c, i32 %val, i32 %sentinel) {
  %s = select i1 %c, i32 %val, i32 %sentinel
  %r = icmp eq i32 %s, %sentinel
  ret i1 %r
}

define i1 @tgt(i1 %c, i32 %val, i32 %sentinel) {
  %nc = xor i1 %c, true
  %e = icmp eq i32 %val, %sentinel
  %r = select i1 %nc, i1 true, i1 %e
  ret i1 %r
}
