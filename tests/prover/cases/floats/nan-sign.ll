; expect: refuted
; fneg keeps the bits of a NaN, and a subtraction need not.

define half @src(half %x) {
  %r = fneg half %x
  ret half %r
}

define half @tgt(half %x) {
  %r = fsub half -0.0, %x
  ret half %r
}
