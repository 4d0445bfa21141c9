; expect: not refuted
declare void @g(ptr)
@c = constant i32 5

define void @src() {
  %a = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr @c, i64 4, i1 false)
  call void @g(ptr readonly captures(none) %a)
  ret void
}

define void @tgt() {
  call void @g(ptr readonly captures(none) @c)
  ret void
}
