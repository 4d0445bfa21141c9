; expect: not proved
define ptr @src(ptr %p) {
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  ret ptr %r
}

define ptr @tgt(ptr %p) {
  %r = call noalias ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  ret ptr %r
}
