; expect: not refuted
; A callee's body may stand for the call.

define i8 @one() { ret i8 1 }

define i8 @src() {
  ret i8 1
}

define i8 @tgt() {
  %v = call i8 @one()
  ret i8 %v
}
