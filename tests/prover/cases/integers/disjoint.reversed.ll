; expect: refuted
; needs: defined
; disjoint gives poison.

define i8 @src(i8 %x, i8 %y) {
  %r = or i8 %x, %y
  ret i8 %r
}

define i8 @tgt(i8 %x, i8 %y) {
  %r = or disjoint i8 %x, %y
  ret i8 %r
}
