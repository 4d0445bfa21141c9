; expect: refuted
; The store runs before the branch, so it must still see zero when the keys differ.

define i32 @src(i32 noundef %k, i32 noundef %key, i32 noundef %val, ptr %out) {
entry:
  %hit = icmp eq i32 %k, %key
  %s = select i1 %hit, i32 %val, i32 0
  store i32 %s, ptr %out, align 4
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 %s
miss:
  ret i32 -7
}

define i32 @tgt(i32 noundef %k, i32 noundef %key, i32 noundef %val, ptr %out) {
entry:
  %nohit = icmp ne i32 %k, %key
  store i32 %val, ptr %out, align 4
  %zero = icmp eq i32 %val, 0
  %none = or i1 %nohit, %zero
  br i1 %none, label %miss, label %found
found:
  ret i32 %val
miss:
  ret i32 -7
}
