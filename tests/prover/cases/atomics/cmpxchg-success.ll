; expect: proved
; A strong cmpxchg succeeds if it finds the expected value.

define i1 @src(ptr %p, i8 %x) {
  %r = cmpxchg ptr %p, i8 %x, i8 1 monotonic monotonic
  %v = extractvalue {i8, i1} %r, 0
  %s = icmp eq i8 %v, %x
  ret i1 %s
}

define i1 @tgt(ptr %p, i8 %x) {
  %r = cmpxchg ptr %p, i8 %x, i8 1 monotonic monotonic
  %s = extractvalue {i8, i1} %r, 1
  ret i1 %s
}
