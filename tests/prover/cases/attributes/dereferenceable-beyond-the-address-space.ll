; expect: refuted
target datalayout = "p:32:32"

define void @src(ptr %p) {
  %v = load i8, ptr %p
  ret void
}

define void @tgt(ptr dereferenceable(4294967297) %p) {
  %v = load i8, ptr %p
  ret void
}
