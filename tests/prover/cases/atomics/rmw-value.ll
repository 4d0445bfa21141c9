; expect: refuted
; needs: defined
; atomicrmw stores its result.

define i8 @src(ptr %p) {
  %v = atomicrmw max ptr %p, i8 1 monotonic
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = atomicrmw umax ptr %p, i8 1 monotonic
  ret i8 %v
}
