; expect: proved
; Undefined behaviour erases a call that is sure to return.

declare void @f()

define void @src() {
  call void @f() nounwind willreturn
  unreachable
}

define void @tgt() {
  unreachable
}
