; expect: not proved
target datalayout = "p:32:32"
declare ptr @take(i64) nounwind allockind("alloc,uninitialized") allocsize(0) "alloc-family"="pool"

define ptr @src() {
  %r = call ptr @take(i64 4294967297)
  ret ptr %r
}

define ptr @tgt() {
  %r = call ptr @take(i64 1)
  ret ptr %r
}
