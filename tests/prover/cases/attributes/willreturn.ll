; expect: proved
; A callee may never return.

declare void @f()

define void @src() willreturn {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
