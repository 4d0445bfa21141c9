; expect: refuted
; needs: defined
; !align gives poison.

define ptr @src(ptr %p) {
  %v = load ptr, ptr %p
  ret ptr %v
}

define ptr @tgt(ptr %p) {
  %v = load ptr, ptr %p, !align !2
  ret ptr %v
}

!2 = !{i64 8}
