; expect: proved
; Equal casts on both arms move after the select and keep only their common flags.

define i64 @src(i1 %c, i32 %x, i32 %y) {
  %a = zext nneg i32 %x to i64
  %b = zext i32 %y to i64
  %r = select i1 %c, i64 %a, i64 %b
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x, i32 %y) {
  %s = select i1 %c, i32 %x, i32 %y
  %r = zext i32 %s to i64
  ret i64 %r
}
