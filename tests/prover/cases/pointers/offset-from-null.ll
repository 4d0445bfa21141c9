; expect: not proved
; An offset from null has no provenance.

define ptr @src(ptr noundef %p) {
  ret ptr %p
}

define ptr @tgt(ptr noundef %p) {
  %i = ptrtoint ptr %p to i64
  %q = getelementptr i8, ptr null, i64 %i
  ret ptr %q
}
