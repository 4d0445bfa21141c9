; expect: proved
; Two live locals have different addresses.

define i1 @src() {
  %a = alloca i8
  %b = alloca i8
  %r = icmp eq ptr %a, %b
  ret i1 %r
}

define i1 @tgt() {
  %a = alloca i8
  %b = alloca i8
  %r = icmp eq ptr %a, %b
  ret i1 false
}
