; expect: refuted
; A function may be given any one value for undef.

declare i8 @pure(i8) memory(none) nounwind willreturn

define i8 @src() {
  %r = call i8 @pure(i8 5)
  ret i8 %r
}

define i8 @tgt() {
  %r = call i8 @pure(i8 undef)
  ret i8 %r
}
