; expect: not refuted
; No later store changes invariant memory.

define i8 @src(ptr %p, ptr %q) {
  %v = load i8, ptr %p, !invariant.load !0
  store i8 1, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p, ptr %q) {
  store i8 1, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}

!0 = !{}
