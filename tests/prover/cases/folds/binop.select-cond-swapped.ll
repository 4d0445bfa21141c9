; expect: proved
; With the extension on the left of a subtraction, the constants stay on the left in both arms.

define i32 @src(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = sub i32 %e, %s
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %t, i32 %f) {
  %a = sub i32 1, %t
  %b = sub i32 0, %f
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}
