; expect: not proved
; Globals of no size may share an address.

@a = global {} zeroinitializer
@b = global {} zeroinitializer

define i1 @src() {
  %r = icmp eq ptr @a, @b
  ret i1 %r
}

define i1 @tgt() {
  %r = icmp eq ptr @a, @b
  ret i1 false
}
