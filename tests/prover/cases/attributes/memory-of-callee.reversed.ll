; expect: refuted
; needs: defined
; A function's memory attribute covers its callees.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() memory(read) {
  call void @f()
  ret void
}
