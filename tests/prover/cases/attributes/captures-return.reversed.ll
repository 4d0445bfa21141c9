; expect: refuted
; needs: defined
; Returning a pointer captures it.

define ptr @src(ptr captures(ret: address, provenance) %p) {
  ret ptr %p
}

define ptr @tgt(ptr captures(none) %p) {
  ret ptr %p
}
