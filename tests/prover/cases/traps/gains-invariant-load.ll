; expect: refuted
; The location was just written, so it need not be invariant.

define i8 @src(ptr noundef %p) {
  store i8 1, ptr %p
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noundef %p) {
  store i8 1, ptr %p
  %v = load i8, ptr %p, !invariant.load !{}
  ret i8 %v
}
