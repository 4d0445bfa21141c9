; expect: refuted
; The first compare is inverted in place although the zero side still reads it.

define i1 @src(i32 noundef %k, i32 noundef %key, i32 noundef %val) {
entry:
  %hit = icmp eq i32 %k, %key
  %s = select i1 %hit, i32 %val, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i1 true
miss:
  ret i1 %hit
}

define i1 @tgt(i32 noundef %k, i32 noundef %key, i32 noundef %val) {
entry:
  %hit = icmp ne i32 %k, %key
  %zero = icmp eq i32 %val, 0
  %none = or i1 %hit, %zero
  br i1 %none, label %miss, label %found
found:
  ret i1 true
miss:
  ret i1 %hit
}
