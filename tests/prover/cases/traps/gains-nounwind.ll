; expect: refuted
; The callee may unwind, which nounwind makes undefined.
declare void @h()

define void @src() {
  call void @h()
  ret void
}

define void @tgt() nounwind {
  call void @h() nounwind
  ret void
}
