; expect: refuted
; needs: defined
; Null can be accessed only under null_pointer_is_valid.

define i8 @src() null_pointer_is_valid {
  %v = load i8, ptr null
  ret i8 %v
}

define i8 @tgt() {
  %v = load i8, ptr null
  ret i8 %v
}
