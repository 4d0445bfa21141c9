; expect: proved
; Poison in one field leaves the other alone.

define {i8, i8} @src(i8 noundef %x) {
  %r = insertvalue {i8, i8} poison, i8 %x, 0
  ret {i8, i8} %r
}

define {i8, i8} @tgt(i8 noundef %x) {
  %r = insertvalue {i8, i8} zeroinitializer, i8 %x, 0
  ret {i8, i8} %r
}
