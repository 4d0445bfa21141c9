; expect: not refuted
declare void @w() memory(write) nounwind willreturn

define void @src(ptr %a) {
  store i8 1, ptr %a
  call void @w()
  store i8 2, ptr %a
  ret void
}

define void @tgt(ptr %a) {
  call void @w()
  store i8 2, ptr %a
  ret void
}
