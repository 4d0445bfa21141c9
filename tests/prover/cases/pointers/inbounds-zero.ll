; expect: proved
; inbounds is exempt when all indices are zero.

define ptr @src(ptr %p) {
  ret ptr %p
}

define ptr @tgt(ptr %p) {
  %q = getelementptr inbounds [8 x i8], ptr %p, i64 0, i64 0
  ret ptr %q
}
