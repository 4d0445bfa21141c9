; expect: refuted
; needs: defined
; mustprogress on a call is a promise.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f() mustprogress
  ret void
}
