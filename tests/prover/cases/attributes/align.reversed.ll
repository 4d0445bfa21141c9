; expect: refuted
; needs: defined
; align gives poison.

define ptr @src(ptr %p) {
  ret ptr %p
}

define align 8 ptr @tgt(ptr %p) {
  ret ptr %p
}
