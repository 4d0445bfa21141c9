; expect: refuted
; needs: defined
; A call without willreturn may spin.

declare void @spin() memory(none) nounwind

define void @src() {
  ret void
}

define void @tgt() {
  call void @spin()
  ret void
}
