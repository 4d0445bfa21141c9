; expect: not proved
declare ptr @take(i64, ptr) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pool"

define ptr @src(ptr %a, ptr %b) {
  %r = call ptr @take(i64 1, ptr %a)
  ret ptr %r
}

define ptr @tgt(ptr %a, ptr %b) {
  %r = call ptr @take(i64 1, ptr %b)
  ret ptr %r
}
