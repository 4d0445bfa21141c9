; expect: refuted
; The extended boolean is not the condition of the select.

define i32 @src(i1 %c, i1 %d) {
  %s = select i1 %c, i32 40, i32 7
  %e = zext i1 %d to i32
  %r = add i32 %s, %e
  ret i32 %r
}

define i32 @tgt(i1 %c, i1 %d) {
  %r = select i1 %c, i32 41, i32 7
  ret i32 %r
}
