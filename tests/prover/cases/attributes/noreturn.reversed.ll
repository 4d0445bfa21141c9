; expect: refuted
; needs: defined
; A noreturn function does not return.

define void @src() {
  ret void
}

define void @tgt() noreturn {
  ret void
}
