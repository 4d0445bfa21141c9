; expect: not proved
; In the target, the two may be at one address.
declare ptr @malloc(i64)
declare void @free(ptr)

define i1 @src() {
  %a = call ptr @malloc(i64 1)
  %b = call ptr @malloc(i64 1)
  %x = ptrtoint ptr %a to i64
  %y = ptrtoint ptr %b to i64
  %r = icmp eq i64 %x, %y
  call void @free(ptr %a)
  ret i1 %r
}

define i1 @tgt() {
  %a = call ptr @malloc(i64 1)
  %x = ptrtoint ptr %a to i64
  call void @free(ptr %a)
  %b = call ptr @malloc(i64 1)
  %y = ptrtoint ptr %b to i64
  %r = icmp eq i64 %x, %y
  ret i1 %r
}
