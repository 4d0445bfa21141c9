; expect: refuted
; needs: defined
; malloc may fail.

@gp = global ptr null
declare ptr @malloc(i64)

define i1 @src() {
  %p = call ptr @malloc(i64 1)
  store ptr %p, ptr @gp
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @tgt() {
  %p = call ptr @malloc(i64 1)
  store ptr %p, ptr @gp
  %r = icmp eq ptr %p, null
  ret i1 false
}
