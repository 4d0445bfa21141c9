; expect: not refuted
define i8 @src(i8 %x) {
  %r = call i8 @src(i8 2)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  br label %loop
loop:
  br label %loop
}
