; expect: refuted
; needs: defined
; A callee may never return.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() willreturn {
  call void @f()
  ret void
}
