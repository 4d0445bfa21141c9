; expect: not proved
define i1 @src(ptr %p, ptr %q) {
  %r = cmpxchg ptr %q, ptr %p, ptr null monotonic monotonic
  %s = extractvalue {ptr, i1} %r, 1
  ret i1 %s
}

define i1 @tgt(ptr captures(none) %p, ptr %q) {
  %r = cmpxchg ptr %q, ptr %p, ptr null monotonic monotonic
  %s = extractvalue {ptr, i1} %r, 1
  ret i1 %s
}
