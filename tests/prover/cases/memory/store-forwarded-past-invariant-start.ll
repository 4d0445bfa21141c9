; expect: not refuted
define i8 @src(ptr %p) {
  store i8 42, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  store i8 42, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret i8 42
}
