; expect: proved
; One operand is shuffled so that both wanted elements sit in the same lane.

define float @src(<4 x float> %x, <4 x float> %y) {
  %a = extractelement <4 x float> %x, i64 1
  %b = extractelement <4 x float> %y, i64 3
  %r = fmul float %a, %b
  ret float %r
}

define float @tgt(<4 x float> %x, <4 x float> %y) {
  %s = shufflevector <4 x float> %y, <4 x float> poison, <4 x i32> <i32 poison, i32 3, i32 poison, i32 poison>
  %v = fmul <4 x float> %x, %s
  %r = extractelement <4 x float> %v, i64 1
  ret float %r
}
