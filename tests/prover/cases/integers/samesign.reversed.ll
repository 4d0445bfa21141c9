; expect: refuted
; needs: defined
; samesign gives poison.

define i1 @src(i8 %x, i8 %y) {
  %r = icmp slt i8 %x, %y
  ret i1 %r
}

define i1 @tgt(i8 %x, i8 %y) {
  %r = icmp samesign ult i8 %x, %y
  ret i1 %r
}
