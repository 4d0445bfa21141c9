; expect: not proved
; needs: undef
; A freeze comes before the reads of an undef input, so it cannot make up for each of them.

define i2 @src(i2 %x) {
  %any = freeze i2 undef
  %r = add i2 %x, %any
  ret i2 %r
}

define i2 @tgt(i2 %x) {
  %any = freeze i2 undef
  %r = mul i2 %x, %any
  ret i2 %r
}
