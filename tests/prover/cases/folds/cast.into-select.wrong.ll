; expect: refuted
; The variable arm is zero-extended where the select was sign-extended.

define i64 @src(i1 %c, i32 %x) {
  %s = select i1 %c, i32 %x, i32 -9
  %r = sext i32 %s to i64
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x) {
  %w = zext i32 %x to i64
  %r = select i1 %c, i64 %w, i64 -9
  ret i64 %r
}
