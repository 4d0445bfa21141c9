; expect: not proved
; The caller may make a pointer from the first result, and not from the second.
define i64 @src(ptr %p) {
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

define i64 @tgt(ptr %p) {
  %r = ptrtoaddr ptr %p to i64
  ret i64 %r
}
