; expect: proved
declare i8 @k(i8) nocreateundeforpoison

define i8 @src(i8 noundef %x) {
  %r = call i8 @k(i8 %x)
  %z = freeze i8 %r
  ret i8 %z
}

define i8 @tgt(i8 noundef %x) {
  %r = call i8 @k(i8 %x)
  ret i8 %r
}
