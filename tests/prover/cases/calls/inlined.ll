; expect: not refuted
; A callee's body may stand for the call.

define i8 @one() { ret i8 1 }

define i8 @src() {
  %v = call i8 @one()
  ret i8 %v
}

define i8 @tgt() {
  ret i8 1
}
