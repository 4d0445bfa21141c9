; expect: proved
; A callee may synchronise.

declare void @f()

define void @src() nosync {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
