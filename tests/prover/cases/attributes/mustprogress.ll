; expect: proved
; mustprogress does not bind a callee.

declare void @spin() memory(none) nounwind

define void @src() mustprogress {
  call void @spin()
  ret void
}

define void @tgt() {
  call void @spin()
  ret void
}
