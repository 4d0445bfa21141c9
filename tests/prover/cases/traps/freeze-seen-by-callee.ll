; expect: refuted
; A frozen value is one fixed number, so the callee and the caller must see the same one, and the target shows them two.
declare void @observe(i8)

define i8 @src() {
  %pick = freeze i8 poison
  call void @observe(i8 %pick)
  %out = xor i8 %pick, 64
  ret i8 %out
}

define i8 @tgt() {
  call void @observe(i8 9)
  ret i8 20
}
