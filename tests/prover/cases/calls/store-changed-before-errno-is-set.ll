; expect: not proved
target triple = "x86_64-unknown-linux-gnu"
declare double @sqrt(double)

define void @src(ptr %p) {
  store i32 0, ptr %p
  call double @sqrt(double -1.0)
  ret void
}

define void @tgt(ptr %p) {
  store i32 1, ptr %p
  call double @sqrt(double -1.0)
  ret void
}
