; expect: refuted
; The block holding the use is also reached from the zero side, so the non-zero edge does not dominate it.

define i32 @src(i32 noundef %k, i32 noundef %key, i32 noundef %val) {
entry:
  %hit = icmp eq i32 %k, %key
  %s = select i1 %hit, i32 %val, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %join
miss:
  br label %join
join:
  %r = add i32 %s, 19
  ret i32 %r
}

define i32 @tgt(i32 noundef %k, i32 noundef %key, i32 noundef %val) {
entry:
  %nohit = icmp ne i32 %k, %key
  %zero = icmp eq i32 %val, 0
  %none = or i1 %nohit, %zero
  br i1 %none, label %miss, label %join
miss:
  br label %join
join:
  %r = add i32 %val, 19
  ret i32 %r
}
