; expect: refuted
; A frozen undef is one value, and undef is all of them.

define i8 @src() {
  %r = freeze i8 undef
  ret i8 %r
}

define i8 @tgt() {
  ret i8 undef
}
