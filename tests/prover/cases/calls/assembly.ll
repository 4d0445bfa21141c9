; expect: refuted
; needs: defined
; Assembly with side effects is observable.

define void @src() {
  call void asm sideeffect "nop", ""()
  ret void
}

define void @tgt() {
  ret void
}
