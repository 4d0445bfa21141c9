; expect: not proved
; Another thread may have changed the zero.
define void @src(ptr %p) {
  store i8 0, ptr %p
  %a = atomicrmw add ptr %p, i8 1 monotonic
  ret void
}

define void @tgt(ptr %p) {
  store i8 0, ptr %p
  %a = atomicrmw xchg ptr %p, i8 1 monotonic
  ret void
}
