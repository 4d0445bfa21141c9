; expect: not refuted
define i8 @src(ptr noalias writable dereferenceable(1) %p, ptr %q) {
  %r = load i8, ptr %q
  ret i8 %r
}

define i8 @tgt(ptr noalias writable dereferenceable(1) %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  %r = load i8, ptr %q
  ret i8 %r
}
