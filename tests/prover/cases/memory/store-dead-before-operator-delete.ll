; expect: not refuted
declare void @_ZdlPv(ptr)

define void @src(ptr %p) {
  store i8 1, ptr %p
  call void @_ZdlPv(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @_ZdlPv(ptr %p)
  ret void
}
