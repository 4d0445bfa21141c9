; expect: not proved
define ptr @src(ptr %p) {
  ret ptr %p
}

define ptr @tgt(ptr %p) {
  %i = ptrtoaddr ptr %p to i64
  %r = inttoptr i64 %i to ptr
  ret ptr %r
}
