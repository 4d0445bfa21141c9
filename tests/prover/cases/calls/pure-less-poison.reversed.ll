; expect: refuted
; needs: defined
; A function may be given a more defined argument.

declare i8 @pure(i8) memory(none) nounwind willreturn

define i8 @src(i8 %x) {
  %y = add i8 %x, 1
  %r = call i8 @pure(i8 %y)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %y = add nsw i8 %x, 1
  %r = call i8 @pure(i8 %y)
  ret i8 %r
}
