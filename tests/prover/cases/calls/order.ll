; expect: refuted
; needs: defined
; Calls keep their order.

declare void @usei(i8)

define void @src() {
  call void @usei(i8 1)
  call void @usei(i8 2)
  ret void
}

define void @tgt() {
  call void @usei(i8 2)
  call void @usei(i8 1)
  ret void
}
