; expect: proved
; The extension moves into both arms and folds on the constant one.

define i64 @src(i1 %c, i32 %x) {
  %s = select i1 %c, i32 %x, i32 -9
  %r = sext i32 %s to i64
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x) {
  %w = sext i32 %x to i64
  %r = select i1 %c, i64 %w, i64 -9
  ret i64 %r
}
