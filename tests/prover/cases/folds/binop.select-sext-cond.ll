; expect: proved
; The extended condition is minus one on the true arm, and the no-wrap flag may stay on each arm.

define i32 @src(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = sext i1 %c to i32
  %r = sub nsw i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %t, i32 %f) {
  %a = sub nsw i32 %t, -1
  %r = select i1 %c, i32 %a, i32 %f
  ret i32 %r
}
