; expect: refuted
; needs: defined
; frem is not the IEEE remainder.

define float @src() {
  %r = frem float 5.0, 3.0
  ret float %r
}

define float @tgt() {
  ret float -1.0
}
