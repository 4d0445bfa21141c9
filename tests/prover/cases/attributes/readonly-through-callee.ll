; expect: proved
; A callee may write through an argument that it finds in memory.

@gp = global ptr null
declare void @f()

define void @src(ptr readonly %p) {
  store ptr %p, ptr @gp
  call void @f()
  ret void
}

define void @tgt(ptr %p) {
  store ptr %p, ptr @gp
  call void @f()
  ret void
}
