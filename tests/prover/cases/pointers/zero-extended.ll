; expect: refuted
; needs: defined
; Indices are not zero-extended.

define ptr @src(ptr %p, i8 %i) {
  %q = getelementptr i8, ptr %p, i8 %i
  ret ptr %q
}

define ptr @tgt(ptr %p, i8 %i) {
  %w = zext i8 %i to i64
  %q = getelementptr i8, ptr %p, i64 %w
  ret ptr %q
}
