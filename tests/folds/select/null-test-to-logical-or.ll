; DEFINE: %{fold} = select.null-test-to-logical-or
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @shared_condition_is_not_inverted(
; CHECK:      entry:
; CHECK-NEXT: %hit = icmp eq i32 %k, 7
; CHECK-NEXT: store i1 %hit, ptr %out, align 1
; CHECK-NEXT: %0 = xor i1 %hit, true
; CHECK-NEXT: %1 = icmp eq ptr %node, null
; CHECK-NEXT: %none = select i1 %0, i1 true, i1 %1
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret ptr %node
; CHECK:      miss:
; CHECK-NEXT: ret ptr %other
define ptr @shared_condition_is_not_inverted(i32 %k, ptr %node, ptr %other, ptr %out) {
entry:
  %hit = icmp eq i32 %k, 7
  store i1 %hit, ptr %out
  %p = select i1 %hit, ptr %node, ptr null
  %none = icmp eq ptr %p, null
  br i1 %none, label %miss, label %found
found:
  ret ptr %p
miss:
  ret ptr %other
}

; CHECK-LABEL: @commuted_with_a_phi(
; CHECK:      entry:
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp ne i32 %v, 0
; CHECK-NEXT: %some = select i1 %0, i1 %1, i1 false
; CHECK-NEXT: br i1 %some, label %join, label %miss
; CHECK:      miss:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = phi i32 [ %v, %entry ], [ -1, %miss ]
; CHECK-NEXT: ret i32 %r
define i32 @commuted_with_a_phi(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 0, i32 %v
  %some = icmp ne i32 0, %s
  br i1 %some, label %join, label %miss
miss:
  br label %join
join:
  %r = phi i32 [ %s, %entry ], [ -1, %miss ]
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use_before_the_branch(
; CHECK:      entry:
; CHECK-NEXT: %s = select i1 %c, i32 %v, i32 0
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp eq i32 %v, 0
; CHECK-NEXT: %none = select i1 %0, i1 true, i1 %1
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret i32 %v
; CHECK:      miss:
; CHECK-NEXT: ret i32 -7
define i32 @multi_use_before_the_branch(i1 %c, i32 %v, ptr %out) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  store i32 %s, ptr %out
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 %s
miss:
  ret i32 -7
}

; CHECK-LABEL: @use_in_a_shared_successor(
; CHECK:      entry:
; CHECK-NEXT: %s = select i1 %c, i32 %v, i32 0
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp eq i32 %v, 0
; CHECK-NEXT: %none = select i1 %0, i1 true, i1 %1
; CHECK-NEXT: br i1 %none, label %miss, label %join
; CHECK:      miss:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = add i32 %s, 19
; CHECK-NEXT: ret i32 %r
define i32 @use_in_a_shared_successor(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %join
miss:
  br label %join
join:
  %r = add i32 %s, 19
  ret i32 %r
}

;--- illegal.ll
define i1 @other_constant(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 1
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i1 true
miss:
  ret i1 false
}

define <4 x i1> @vector_has_no_branch(<4 x i1> %c, <4 x i32> %v) {
  %s = select <4 x i1> %c, <4 x i32> %v, <4 x i32> zeroinitializer
  %r = icmp eq <4 x i32> %s, zeroinitializer
  ret <4 x i1> %r
}
