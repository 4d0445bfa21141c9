; expect: refuted
; needs: defined
; Undefined behaviour does not erase a call that may not return.

declare void @f()

define void @src() {
  call void @f()
  unreachable
}

define void @tgt() {
  unreachable
}
