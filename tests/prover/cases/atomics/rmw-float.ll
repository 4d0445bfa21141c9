; expect: proved
; Subtracting one adds minus one.

define half @src(ptr %p) {
  %v = atomicrmw fsub ptr %p, half 1.0 monotonic
  ret half %v
}

define half @tgt(ptr %p) {
  %v = atomicrmw fadd ptr %p, half -1.0 monotonic
  ret half %v
}
