; expect: proved
; A NaN made by arithmetic has a nondeterministic sign, so the target may settle on the sign bit being set.
define i16 @src() {
  %nan = fsub half 0xH7C00, 0xH7C00
  %bits = bitcast half %nan to i16
  %sign = lshr i16 %bits, 15
  ret i16 %sign
}

define i16 @tgt() {
  ret i16 1
}
