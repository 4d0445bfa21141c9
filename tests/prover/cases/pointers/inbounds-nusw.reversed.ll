; expect: refuted
; needs: defined
; inbounds implies nusw.

define ptr @src(ptr %p, i64 %i) {
  %q = getelementptr nusw i8, ptr %p, i64 %i
  ret ptr %q
}

define ptr @tgt(ptr %p, i64 %i) {
  %q = getelementptr inbounds i8, ptr %p, i64 %i
  ret ptr %q
}
