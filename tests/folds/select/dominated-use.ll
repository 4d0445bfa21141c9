; DEFINE: %{fold} = select.dominated-use
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use_on_both_edges(
; CHECK:      entry:
; CHECK-NEXT: %s = select i1 %c, i32 %v, i32 12
; CHECK-NEXT: %big = icmp sgt i32 %s, 90
; CHECK-NEXT: br i1 %big, label %high, label %low
; CHECK:      high:
; CHECK-NEXT: ret i32 %v
; CHECK:      low:
; CHECK-NEXT: %r = add i32 %s, 1
; CHECK-NEXT: ret i32 %r
define i32 @multi_use_on_both_edges(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 12
  %big = icmp sgt i32 %s, 90
  br i1 %big, label %high, label %low
high:
  ret i32 %s
low:
  %r = add i32 %s, 1
  ret i32 %r
}

; CHECK-LABEL: @commuted_with_a_phi(
; CHECK:      entry:
; CHECK-NEXT: %s = select i1 %c, i32 12, i32 %v
; CHECK-NEXT: %small = icmp ugt i32 90, %s
; CHECK-NEXT: br i1 %small, label %low, label %join
; CHECK:      low:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = phi i32 [ %v, %entry ], [ %s, %low ]
; CHECK-NEXT: ret i32 %r
define i32 @commuted_with_a_phi(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 12, i32 %v
  %small = icmp ugt i32 90, %s
  br i1 %small, label %low, label %join
low:
  br label %join
join:
  %r = phi i32 [ %s, %entry ], [ %s, %low ]
  ret i32 %r
}

;--- illegal.ll
define i32 @edge_does_not_dominate(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 12
  %big = icmp sgt i32 %s, 90
  br i1 %big, label %join, label %low
low:
  br label %join
join:
  ret i32 %s
}

define i32 @both_edges_to_one_block(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 12
  %big = icmp sgt i32 %s, 90
  br i1 %big, label %join, label %join
join:
  %r = phi i32 [ %s, %entry ], [ %s, %entry ]
  ret i32 %r
}

define i32 @variable_bound(i1 %c, i32 %v, i32 %n) {
entry:
  %s = select i1 %c, i32 %v, i32 12
  %big = icmp sgt i32 %s, %n
  br i1 %big, label %high, label %low
high:
  ret i32 %s
low:
  ret i32 0
}

define <4 x i1> @vector_has_no_branch(<4 x i1> %c, <4 x i32> %v) {
  %s = select <4 x i1> %c, <4 x i32> %v, <4 x i32> splat (i32 12)
  %r = icmp sgt <4 x i32> %s, splat (i32 90)
  ret <4 x i1> %r
}
