; expect: proved
; A noreturn function does not return.

define void @src() noreturn {
  ret void
}

define void @tgt() {
  ret void
}
