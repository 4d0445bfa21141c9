; expect: proved
; A compare of the same lane of two vectors is a lane of the vector compare.

define i1 @src(<4 x float> %x, <4 x float> %y) {
  %a = extractelement <4 x float> %x, i64 3
  %b = extractelement <4 x float> %y, i64 3
  %r = fcmp ole float %a, %b
  ret i1 %r
}

define i1 @tgt(<4 x float> %x, <4 x float> %y) {
  %v = fcmp ole <4 x float> %x, %y
  %r = extractelement <4 x i1> %v, i64 3
  ret i1 %r
}
