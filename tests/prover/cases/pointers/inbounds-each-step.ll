; expect: refuted
; needs: defined
; inbounds checks every step.

@g = global i32 0

define ptr @src() {
  %p = getelementptr [8 x i8], ptr @g, i64 1, i64 -8
  ret ptr %p
}

define ptr @tgt() {
  %p = getelementptr inbounds [8 x i8], ptr @g, i64 1, i64 -8
  ret ptr %p
}
