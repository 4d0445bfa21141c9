; expect: proved
; Branching on undef is undefined, and selecting on it is not.

define i8 @src(i1 %c) {
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}

define i8 @tgt(i1 %c) {
  %r = select i1 %c, i8 1, i8 2
  %d = zext i1 %c to i8
  %o = or i8 %d, 1
  %q = udiv i8 1, %o
  ret i8 %r
}
