; expect: proved
; A callee can tell undef from a frozen undef.

declare void @usei(i8)

define void @src() {
  call void @usei(i8 undef)
  ret void
}

define void @tgt() {
  %r = freeze i8 undef
  call void @usei(i8 %r)
  ret void
}
