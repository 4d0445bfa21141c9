; expect: refuted
; needs: defined
; A call without willreturn may spin.

declare void @spin() memory(none) nounwind

define void @src() {
  call void @spin()
  ret void
}

define void @tgt() {
  ret void
}
