; expect: refuted
; needs: defined
; A floating-point atomicrmw stores its result.

define half @src(ptr %p) {
  %v = atomicrmw fmax ptr %p, half 1.0 monotonic
  ret half %v
}

define half @tgt(ptr %p) {
  %v = atomicrmw fmin ptr %p, half 1.0 monotonic
  ret half %v
}
