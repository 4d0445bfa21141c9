; expect: proved
; A constant holds its initialiser.

@k = constant [2 x i16] [i16 258, i16 772]

define i8 @src() {
  ret i8 4
}

define i8 @tgt() {
  %v = load i8, ptr getelementptr (i8, ptr @k, i64 2)
  ret i8 %v
}
