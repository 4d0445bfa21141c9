; expect: proved
; No freeze is needed when the surviving arm cannot be poison.

define ptr @src(i64 %k, i64 %key, ptr noundef %node, ptr %dflt) {
entry:
  %hit = icmp eq i64 %k, %key
  %p = select i1 %hit, ptr %node, ptr null
  %none = icmp eq ptr %p, null
  br i1 %none, label %miss, label %found
found:
  ret ptr %p
miss:
  ret ptr %dflt
}

define ptr @tgt(i64 %k, i64 %key, ptr noundef %node, ptr %dflt) {
entry:
  %nohit = icmp ne i64 %k, %key
  %isnull = icmp eq ptr %node, null
  %none = or i1 %nohit, %isnull
  br i1 %none, label %miss, label %found
found:
  ret ptr %node
miss:
  ret ptr %dflt
}
