; expect: proved
; A call that is safe to speculate folds into the arms like a binary operator.

define i32 @src(i1 %c, i32 %f) {
  %s = select i1 %c, i32 -20, i32 %f
  %e = sext i1 %c to i32
  %r = call i32 @llvm.smax.i32(i32 %s, i32 %e)
  ret i32 %r
}

define i32 @tgt(i1 %c, i32 %f) {
  %b = call i32 @llvm.smax.i32(i32 %f, i32 0)
  %r = select i1 %c, i32 -1, i32 %b
  ret i32 %r
}
