; expect: proved
; frem is fmod.

define float @src() {
  %r = frem float 5.0, 3.0
  ret float %r
}

define float @tgt() {
  ret float 2.0
}
