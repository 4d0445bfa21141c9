; expect: refuted
; The operands of the subtraction change sides in the arms.

define i32 @src(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = zext i1 %c to i32
  %r = sub i32 %e, %s
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %t, i32 %f) {
  %a = sub i32 %t, 1
  %r = select i1 %c, i32 %a, i32 %f
  ret i32 %r
}
