; expect: refuted
; needs: defined
; noalias pointers may be equal where nothing is written.

define i1 @src(ptr noalias %p, ptr noalias %q) {
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %r = icmp eq ptr %p, %q
  ret i1 %r
}

define i1 @tgt(ptr noalias %p, ptr noalias %q) {
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %r = icmp eq ptr %p, %q
  ret i1 false
}
