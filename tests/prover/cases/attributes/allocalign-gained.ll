; expect: unsupported
declare ptr @get()

define ptr @src(i64 %a) {
  %r = call ptr @get()
  ret ptr %r
}

define ptr @tgt(i64 allocalign %a) {
  %r = call ptr @get()
  ret ptr %r
}
