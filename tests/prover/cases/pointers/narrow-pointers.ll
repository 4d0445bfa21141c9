; expect: proved
; Offsets wrap at the index width.

target datalayout = "p:16:16"

define ptr @src(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 65537
  ret ptr %q
}

define ptr @tgt(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 1
  ret ptr %q
}
