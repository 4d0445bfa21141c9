; expect: refuted
; Both arms were zero-extended but the merged cast sign-extends.

define i64 @src(i1 %c, i32 %x, i32 %y) {
  %a = zext i32 %x to i64
  %b = zext i32 %y to i64
  %r = select i1 %c, i64 %a, i64 %b
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x, i32 %y) {
  %s = select i1 %c, i32 %x, i32 %y
  %r = sext i32 %s to i64
  ret i64 %r
}
