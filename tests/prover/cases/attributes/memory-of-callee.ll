; expect: proved
; A function's memory attribute covers its callees.

declare void @f()

define void @src() memory(read) {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f()
  ret void
}
