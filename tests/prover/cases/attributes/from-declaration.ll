; expect: proved
; A declaration's attributes apply to its calls.

declare range(i8 0, 10) i8 @small()

define i1 @src() {
  %v = call i8 @small()
  %r = icmp ult i8 %v, 10
  ret i1 %r
}

define i1 @tgt() {
  %v = call i8 @small()
  ret i1 true
}
