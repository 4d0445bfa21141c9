; expect: not proved
; An unnamed_addr constant may be merged with any equal constant.

@a = constant i8 1
@b = unnamed_addr constant i8 1

define i1 @src() {
  %r = icmp eq ptr @a, @b
  ret i1 false
}

define i1 @tgt() {
  %r = icmp eq ptr @a, @b
  ret i1 %r
}
