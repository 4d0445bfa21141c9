; expect: proved
; Adding -0.0 changes nothing, whatever reassoc allows.

define half @src(half noundef %x) {
  %r = fadd reassoc half %x, 0xH8000
  ret half %r
}

define half @tgt(half noundef %x) {
  ret half %x
}
