; expect: proved
; Testing an address against zero does not expose its object.

declare ptr @malloc(i64)

define i1 @src() {
  %p = call ptr @malloc(i64 1)
  %a = ptrtoint ptr %p to i64
  %r = icmp eq i64 %a, 0
  ret i1 %r
}

define i1 @tgt() {
  ret i1 false
}
