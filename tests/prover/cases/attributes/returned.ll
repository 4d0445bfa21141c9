; expect: proved
; A returned argument is the result.

define i8 @src(i8 returned %x) {
  ret i8 0
}

define i8 @tgt(i8 %x) {
  ret i8 0
}
