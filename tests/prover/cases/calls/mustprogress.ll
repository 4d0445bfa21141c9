; expect: proved
; mustprogress on a call is a promise.

declare void @f()

define void @src() {
  call void @f() mustprogress
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
