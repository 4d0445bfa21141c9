; expect: unsupported
declare ptr @_Znwm(i64) nobuiltin

define ptr @src() {
  %r = call ptr @_Znwm(i64 4)
  ret ptr %r
}

define ptr @tgt() {
  %r = call ptr @_Znwm(i64 4) builtin
  ret ptr %r
}
