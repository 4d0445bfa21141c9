; expect: refuted
; When the keys differ and %node is poison, the select hides the poison but the bitwise or branches on it.

define i32 @src(i64 noundef %k, i64 noundef %key, ptr %node) {
entry:
  %hit = icmp eq i64 %k, %key
  %p = select i1 %hit, ptr %node, ptr null
  %none = icmp eq ptr %p, null
  br i1 %none, label %miss, label %found
found:
  ret i32 3
miss:
  ret i32 -7
}

define i32 @tgt(i64 noundef %k, i64 noundef %key, ptr %node) {
entry:
  %nohit = icmp ne i64 %k, %key
  %isnull = icmp eq ptr %node, null
  %none = or i1 %nohit, %isnull
  br i1 %none, label %miss, label %found
found:
  ret i32 3
miss:
  ret i32 -7
}
