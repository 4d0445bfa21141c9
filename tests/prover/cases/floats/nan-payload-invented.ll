; expect: refuted
; needs: defined
; A new NaN cannot have just any payload.

define half @src() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}

define half @tgt() {
  ret half 0xH7E01
}
