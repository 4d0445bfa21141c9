; expect: not proved
define i8 @src(ptr writeonly %p, ptr %q) {
  store i8 1, ptr %p
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %r = add i8 %a, %b
  ret i8 %r
}

define i8 @tgt(ptr writeonly %p, ptr writeonly %q) {
  store i8 1, ptr %p
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %r = add i8 %a, %b
  ret i8 %r
}
