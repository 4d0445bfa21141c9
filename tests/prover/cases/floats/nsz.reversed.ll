; expect: refuted
; needs: defined
; nsz lets a zero have either sign.

define half @src(half %x) {
  ret half %x
}

define half @tgt(half %x) {
  %r = fadd nsz half %x, 0.0
  ret half %r
}
