; expect: refuted
; The division by zero in the false arm now runs even when the condition is true.

define i32 @src(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = udiv i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %t, i32 %f) {
  %a = udiv i32 %t, 1
  %b = udiv i32 %f, 0
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}
