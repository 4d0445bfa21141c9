; expect: proved
; The select disappears into a bitwise or because the null test of the surviving arm is frozen.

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
  %fr = freeze i1 %isnull
  %none = or i1 %nohit, %fr
  br i1 %none, label %miss, label %found
found:
  %v = load i32, ptr %node, align 4
  ret i32 %v
miss:
  ret i32 -7
}
