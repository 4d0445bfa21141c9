; expect: refuted
; z3: skip
; Even the search for an empty string needs one to search in.
@e = constant [1 x i8] zeroinitializer
declare ptr @strstr(ptr, ptr)

define ptr @src(ptr noundef %p) {
  ret ptr %p
}

define ptr @tgt(ptr noundef %p) {
  %r = call ptr @strstr(ptr %p, ptr @e)
  ret ptr %r
}
