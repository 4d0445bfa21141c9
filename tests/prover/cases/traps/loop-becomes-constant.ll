; expect: refuted
; The result is 1 only when the loop runs once.

define i8 @src(i8 noundef %n) {
e:
  br label %l
l:
  %i = phi i8 [0, %e], [%j, %l]
  %j = add i8 %i, 1
  %c = icmp ult i8 %j, %n
  br i1 %c, label %l, label %x
x:
  ret i8 %j
}

define i8 @tgt(i8 noundef %n) {
  ret i8 1
}
