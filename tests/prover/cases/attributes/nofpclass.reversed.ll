; expect: refuted
; needs: defined
; nofpclass gives poison.

define float @src(float %x) {
  ret float %x
}

define float @tgt(float nofpclass(nan) %x) {
  ret float %x
}
