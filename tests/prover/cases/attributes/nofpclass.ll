; expect: proved
; nofpclass gives poison.

define float @src(float nofpclass(nan) %x) {
  ret float %x
}

define float @tgt(float %x) {
  ret float %x
}
