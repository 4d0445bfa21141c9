; expect: not refuted
declare ptr @_Znwm(i64)

define i8 @src() {
  %p = call ptr @_Znwm(i64 1)
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @tgt() {
  %p = call ptr @_Znwm(i64 1)
  ret i8 0
}
