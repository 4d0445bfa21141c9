; expect: proved
; The extended condition is one on the true arm and zero on the false arm.

define i32 @src(i1 %c) {
  %s = select i1 %c, i32 40, i32 7
  %e = zext i1 %c to i32
  %r = add i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c) {
  %r = select i1 %c, i32 41, i32 7
  ret i32 %r
}
