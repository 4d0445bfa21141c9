; An operation on the same lane of two vectors is done on the vectors, flags included.
define i32 @extract_extract_binop(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 2
  %b = extractelement <4 x i32> %y, i64 2
  %r = sub nsw i32 %a, %b
  ret i32 %r
}

; A compare of the same lane of two vectors is a lane of the vector compare.
define i1 @extract_extract_cmp(<4 x float> %x, <4 x float> %y) {
  %a = extractelement <4 x float> %x, i64 3
  %b = extractelement <4 x float> %y, i64 3
  %r = fcmp ole float %a, %b
  ret i1 %r
}

; One operand is shuffled so that both wanted elements sit in the same lane.
define float @extract_extract_shift(<4 x float> %x, <4 x float> %y) {
  %a = extractelement <4 x float> %x, i64 1
  %b = extractelement <4 x float> %y, i64 3
  %r = fmul float %a, %b
  ret float %r
}
