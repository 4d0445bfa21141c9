; The load moves above a store that may alias it.
define i8 @src(ptr %p, ptr %q) {
  store i8 1, ptr %p
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p, ptr %q) {
  %v = load i8, ptr %q
  store i8 1, ptr %p
  ret i8 %v
}
