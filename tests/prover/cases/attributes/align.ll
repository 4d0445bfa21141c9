; expect: proved
; align gives poison.

define align 8 ptr @src(ptr %p) {
  ret ptr %p
}

define ptr @tgt(ptr %p) {
  ret ptr %p
}
