; expect: refuted
; The bytes of a writable argument are stored back on entry.
define i8 @src(ptr noalias dereferenceable(2) %p, ptr %q) {
  store i8 1, ptr %p
  %r = load i8, ptr %q
  ret i8 %r
}

define i8 @tgt(ptr noalias writable dereferenceable(2) %p, ptr %q) {
  store i8 1, ptr %p
  %r = load i8, ptr %q
  ret i8 %r
}
