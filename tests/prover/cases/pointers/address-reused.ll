; expect: not proved
; An allocation may get the address of one that was freed.

@gp = global ptr null
declare ptr @malloc(i64)
declare void @free(ptr)

define i1 @src(ptr %p) {
  %v = load i8, ptr %p
  call void @free(ptr %p)
  %q = call ptr @malloc(i64 1)
  store ptr %q, ptr @gp
  %r = icmp eq ptr %p, %q
  ret i1 false
}

define i1 @tgt(ptr %p) {
  %v = load i8, ptr %p
  call void @free(ptr %p)
  %q = call ptr @malloc(i64 1)
  store ptr %q, ptr @gp
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
