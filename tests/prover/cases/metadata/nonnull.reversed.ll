; expect: refuted
; needs: defined
; !nonnull gives poison.

define ptr @src(ptr %p) {
  %v = load ptr, ptr %p
  ret ptr %v
}

define ptr @tgt(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !0
  ret ptr %v
}

!0 = !{}
