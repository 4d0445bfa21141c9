; expect: proved
; The least integer has no remainder by -1, in any lane.

define void @src(<2 x i8> %x) {
  %q = srem <2 x i8> %x, <i8 3, i8 -1>
  ret void
}

define void @tgt(<2 x i8> %x) {
  ret void
}
