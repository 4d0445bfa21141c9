; expect: proved
; mustprogress does not bind a callee.

declare void @spin() memory(none) nounwind

define void @src() {
  call void @spin()
  ret void
}

define void @tgt() mustprogress {
  call void @spin()
  ret void
}
