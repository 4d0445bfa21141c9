; expect: refuted
; needs: defined
; A callee may synchronise.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() nosync {
  call void @f()
  ret void
}
