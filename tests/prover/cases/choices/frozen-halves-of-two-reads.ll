; expect: refuted
@v = global i8 0

define i16 @src(ptr %p, i16 %u) {
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %x = load i16, ptr %p, align 2
  %r = freeze i16 %x
  ret i16 %r
}

define i16 @tgt(ptr %p, i16 %u) {
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %x = load i16, ptr %p, align 2
  %a = and i16 %x, 255
  %b = and i16 %x, -256
  %o = or i16 %a, %b
  %r = freeze i16 %o
  ret i16 %r
}
