; expect: proved
; Returning a pointer captures it.

define ptr @src(ptr captures(none) %p) {
  ret ptr %p
}

define ptr @tgt(ptr captures(ret: address, provenance) %p) {
  ret ptr %p
}
