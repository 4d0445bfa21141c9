; The extension moves into both arms and folds on the constant one.
define i64 @into_select(i1 %c, i32 %x) {
  %s = select i1 %c, i32 %x, i32 -9
  %r = sext i32 %s to i64
  ret i64 %r
}
