; expect: refuted
; Arithmetic may pass a NaN on unchanged, but need not.

define half @src(half %x) {
  ret half %x
}

define half @tgt(half %x) {
  %r = fmul half %x, 1.0
  ret half %r
}
