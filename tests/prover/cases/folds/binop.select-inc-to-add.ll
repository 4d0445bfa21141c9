; expect: proved
; A conditional increment is an addition of the extended condition.

define i32 @src(i1 %c, i32 %x) {
  %a = add i32 %x, 1
  %r = select i1 %c, i32 %a, i32 %x
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %x) {
  %e = zext i1 %c to i32
  %r = add i32 %x, %e
  ret i32 %r
}
