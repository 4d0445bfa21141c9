; expect: proved
declare i8 @s(i8) speculatable memory(none)

define i8 @src(i8 %x, i1 %c) {
  br i1 %c, label %a, label %b
a:
  %r = call i8 @s(i8 %x)
  ret i8 %r
b:
  ret i8 0
}

define i8 @tgt(i8 %x, i1 %c) {
  %r = call i8 @s(i8 %x)
  %s = select i1 %c, i8 %r, i8 0
  ret i8 %s
}
