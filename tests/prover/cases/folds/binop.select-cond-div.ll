; expect: proved
; A false condition would divide by zero, so only the true arm divided by one remains.

define i32 @src(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = udiv i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %t, i32 %f) {
  ret i32 %t
}
