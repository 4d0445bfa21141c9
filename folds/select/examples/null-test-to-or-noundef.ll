; No freeze is needed when the surviving arm cannot be poison.
define ptr @null_test_to_or_noundef(i64 %k, i64 %key, ptr noundef %node, ptr %dflt) {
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
