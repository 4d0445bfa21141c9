; expect: proved
; A null test of a select with a null arm becomes a short-circuit or, and the non-null side uses the other arm.

define i32 @src(i64 %k, i64 %key, ptr %node) {
entry:
  %hit = icmp eq i64 %k, %key
  %p = select i1 %hit, ptr %node, ptr null
  %none = icmp eq ptr %p, null
  br i1 %none, label %miss, label %found
found:
  %v = load i32, ptr %p, align 4
  ret i32 %v
miss:
  ret i32 -7
}

define i32 @tgt(i64 %k, i64 %key, ptr %node) {
entry:
  %nohit = icmp ne i64 %k, %key
  %isnull = icmp eq ptr %node, null
  %none = select i1 %nohit, i1 true, i1 %isnull
  br i1 %none, label %miss, label %found
found:
  %v = load i32, ptr %node, align 4
  ret i32 %v
miss:
  ret i32 -7
}
