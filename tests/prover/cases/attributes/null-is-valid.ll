; expect: proved
; Null can be accessed only under null_pointer_is_valid.

define i8 @src() {
  %v = load i8, ptr null
  ret i8 %v
}

define i8 @tgt() null_pointer_is_valid {
  %v = load i8, ptr null
  ret i8 %v
}
