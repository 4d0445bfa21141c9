; expect: refuted
; needs: defined
; Assembly with side effects is observable.

define void @src() {
  ret void
}

define void @tgt() {
  call void asm sideeffect "nop", ""()
  ret void
}
