; expect: refuted
; needs: defined
; A call site's attributes apply.

declare i8 @get()

define i8 @src() {
  %v = call i8 @get()
  ret i8 %v
}

define i8 @tgt() {
  %v = call range(i8 0, 10) i8 @get()
  ret i8 %v
}
