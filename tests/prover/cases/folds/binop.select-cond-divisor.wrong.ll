; expect: refuted
; The arm that is not chosen becomes a divisor and may be zero.

define i32 @src(i1 noundef %c, i32 noundef %t, i32 noundef %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = udiv i32 %e, %s
  ret i32 %r
}

define i32 @tgt(i1 noundef %c, i32 noundef %t, i32 noundef %f) {
  %a = udiv i32 1, %t
  %r = select i1 %c, i32 %a, i32 0
  ret i32 %r
}
