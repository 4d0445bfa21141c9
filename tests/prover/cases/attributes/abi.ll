; expect: unsupported
; Callers depend on how an argument is passed.

define i8 @src(i8 zeroext %x) {
  ret i8 %x
}

define i8 @tgt(i8 signext %x) {
  ret i8 %x
}
