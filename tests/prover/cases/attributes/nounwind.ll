; expect: proved
; A callee may unwind.

declare void @f()

define void @src() nounwind {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
