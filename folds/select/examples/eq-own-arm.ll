; Comparing a select for equality with its own false arm needs neither a constant nor a branch.
define i1 @eq_own_arm(i1 %c, i32 %val, i32 %sentinel) {
  %s = select i1 %c, i32 %val, i32 %sentinel
  %r = icmp eq i32 %s, %sentinel
  ret i1 %r
}

; Comparing a select for inequality with its own true arm is a short-circuit and.
define i1 @ne_own_arm(i1 %c, i64 %val) {
  %s = select i1 %c, i64 -3, i64 %val
  %r = icmp ne i64 %s, -3
  ret i1 %r
}
