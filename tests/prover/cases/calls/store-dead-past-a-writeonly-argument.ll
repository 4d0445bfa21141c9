; expect: not refuted
declare void @w(ptr writeonly captures(none)) memory(argmem: write) nounwind willreturn

define void @src(ptr %a) {
  store i8 1, ptr %a
  call void @w(ptr %a)
  store i8 2, ptr %a
  ret void
}

define void @tgt(ptr %a) {
  call void @w(ptr %a)
  store i8 2, ptr %a
  ret void
}
