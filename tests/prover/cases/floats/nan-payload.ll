; expect: proved
; Arithmetic may pass a NaN on unchanged, but need not.

define half @src(half %x) {
  %r = fmul half %x, 1.0
  ret half %r
}

define half @tgt(half %x) {
  ret half %x
}
