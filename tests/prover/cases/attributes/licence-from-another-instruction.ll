; expect: not proved
; z3: skip
; The two sums are equal, but only the first may be reassociated, so it cannot stand for the second.

define float @src(float noundef %x, float noundef %y, ptr %p) {
  %loose = fadd reassoc float %x, %y
  store float %loose, ptr %p
  %minus = fneg float %y
  %strict = fsub float %x, %minus
  ret float %strict
}

define float @tgt(float noundef %x, float noundef %y, ptr %p) {
  %loose = fadd reassoc float %x, %y
  store float %loose, ptr %p
  ret float %loose
}
