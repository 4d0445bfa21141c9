; expect: not proved
; A callee may return the address of a local that it is given.

declare ptr @pass(ptr)

define i1 @src() {
  %a = alloca i8
  %p = call ptr @pass(ptr %a)
  %r = icmp eq ptr %p, %a
  ret i1 %r
}

define i1 @tgt() {
  %a = alloca i8
  %p = call ptr @pass(ptr %a)
  %r = icmp eq ptr %p, %a
  ret i1 false
}
