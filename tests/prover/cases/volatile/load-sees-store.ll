; expect: refuted
; needs: defined
; A volatile load of ordinary memory reads what was stored.

define i8 @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %v = load volatile i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  %v = load volatile i8, ptr %a
  ret i8 %v
}
