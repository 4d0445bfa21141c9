; expect: refuted
target datalayout = "p:32:32"

define void @src(ptr %p) {
  %v = load i8, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i64 4294967297)]
  ret void
}
