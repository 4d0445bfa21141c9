; expect: proved
; Subtracting one adds minus one.

define i8 @src(ptr %p) {
  %v = atomicrmw sub ptr %p, i8 1 monotonic
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = atomicrmw add ptr %p, i8 -1 monotonic
  ret i8 %v
}
