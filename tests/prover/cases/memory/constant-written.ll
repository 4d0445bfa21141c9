; expect: refuted
; needs: defined
; A constant cannot be written, even with its own bytes.

@k = constant [2 x i16] [i16 258, i16 772]

define void @src() {
  ret void
}

define void @tgt() {
  store i16 258, ptr @k
  ret void
}
