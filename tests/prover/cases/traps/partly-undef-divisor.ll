; expect: refuted
; A divisor with only some undef bits is never zero, yet it can differ between the divide and the multiply (correct if inputs are never undef).
define i4 @src(i4 noundef %num, i4 %raw) {
  %den = or i4 %raw, 2
  %rest = urem i4 %num, %den
  ret i4 %rest
}

define i4 @tgt(i4 noundef %num, i4 %raw) {
  %den = or i4 %raw, 2
  %quot = udiv i4 %num, %den
  %whole = mul i4 %quot, %den
  %rest = sub i4 %num, %whole
  ret i4 %rest
}
