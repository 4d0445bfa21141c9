; expect: refuted
define void @src(ptr %g) {
  call void %g(<2 x i32> <i32 1, i32 2>)
  ret void
}

define void @tgt(ptr %g) {
  call void %g(i32 1, i32 2)
  ret void
}
