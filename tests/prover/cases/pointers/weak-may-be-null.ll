; expect: refuted
; needs: defined
; A weak global may be absent.

@w = extern_weak global i8

define i1 @src() {
  %r = icmp eq ptr @w, null
  ret i1 %r
}

define i1 @tgt() {
  %r = icmp eq ptr @w, null
  ret i1 false
}
