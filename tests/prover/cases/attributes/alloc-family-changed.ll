; expect: unsupported
declare ptr @get()

define ptr @src() allockind("alloc") "alloc-family"="a" {
  %r = call ptr @get()
  ret ptr %r
}

define ptr @tgt() allockind("alloc") "alloc-family"="malloc" {
  %r = call ptr @get()
  ret ptr %r
}
