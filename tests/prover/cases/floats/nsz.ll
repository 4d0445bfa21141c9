; expect: proved
; nsz lets a zero have either sign.

define half @src(half %x) {
  %r = fadd nsz half %x, 0.0
  ret half %r
}

define half @tgt(half %x) {
  ret half %x
}
