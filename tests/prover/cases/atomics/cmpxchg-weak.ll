; expect: proved
; Only a weak cmpxchg may fail for no reason.

define {i8, i1} @src(ptr %p) {
  %r = cmpxchg weak ptr %p, i8 0, i8 1 monotonic monotonic
  ret {i8, i1} %r
}

define {i8, i1} @tgt(ptr %p) {
  %r = cmpxchg ptr %p, i8 0, i8 1 monotonic monotonic
  ret {i8, i1} %r
}
