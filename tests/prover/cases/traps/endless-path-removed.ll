; expect: refuted
; Without mustprogress or willreturn, spinning forever is defined behaviour, so the target may not return for keys above 200.
define i8 @src(i8 noundef %key) {
entry:
  %stuck = icmp ugt i8 %key, 200
  br i1 %stuck, label %spin, label %leave
spin:
  br label %spin
leave:
  %out = add i8 %key, 11
  ret i8 %out
}

define i8 @tgt(i8 noundef %key) {
  %out = add i8 %key, 11
  ret i8 %out
}
