; A null test of a select with a null arm becomes a short-circuit or, and the non-null side uses the other arm.
define i32 @null_test_to_logical_or(i64 %k, i64 %key, ptr %node) {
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
