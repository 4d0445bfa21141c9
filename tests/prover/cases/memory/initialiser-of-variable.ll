; expect: refuted
; needs: defined
; A variable need not still hold its initialiser.

@g = global i32 0

define i32 @src() {
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt() {
  ret i32 0
}
