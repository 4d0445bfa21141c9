; expect: proved
; Undefined behaviour does not erase a call that may not return.

declare void @f()

define void @src() {
  unreachable
}

define void @tgt() {
  call void @f()
  unreachable
}
