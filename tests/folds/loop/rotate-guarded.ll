; DEFINE: %{fold} = loop.rotate-guarded
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_guard_two_blocks_up(
; CHECK:      entry:
; CHECK-NEXT: %few = icmp ugt i32 4, %n
; CHECK-NEXT: br i1 %few, label %none, label %check
; CHECK:      check:
; CHECK-NEXT: br i1 %c, label %pre, label %none
; CHECK:      pre:
; CHECK-NEXT: br label %body.lr.ph
; CHECK:      body.lr.ph:
; CHECK-NEXT: br label %body
; CHECK:      body:
; CHECK-NEXT: %r2 = phi i32 [ 1, %body.lr.ph ], [ %next, %body ]
; CHECK-NEXT: %next = add i32 %r2, 1
; CHECK-NEXT: %stop = icmp uge i32 %next, %n
; CHECK-NEXT: br i1 %stop, label %head.done_crit_edge, label %body
; CHECK:      head.done_crit_edge:
; CHECK-NEXT: %split = phi i32 [ %next, %body ]
; CHECK-NEXT: br label %done
; CHECK:      done:
; CHECK-NEXT: ret i32 %split
; CHECK:      none:
; CHECK-NEXT: ret i32 -1
define i32 @commuted_guard_two_blocks_up(i32 %n, i1 %c) {
entry:
  %few = icmp ugt i32 4, %n
  br i1 %few, label %none, label %check
check:
  br i1 %c, label %pre, label %none
pre:
  br label %head
head:
  %r = phi i32 [ 1, %pre ], [ %next, %body ]
  %stop = icmp uge i32 %r, %n
  br i1 %stop, label %done, label %body
body:
  %next = add i32 %r, 1
  br label %head
done:
  ret i32 %r
none:
  ret i32 -1
}

;--- illegal.ll
define i32 @unrelated_guard(i32 %n, i1 %c) {
entry:
  br i1 %c, label %pre, label %none
pre:
  br label %head
head:
  %r = phi i32 [ 0, %pre ], [ %next, %body ]
  %more = icmp slt i32 %r, %n
  br i1 %more, label %body, label %done
body:
  %next = add i32 %r, 1
  br label %head
done:
  ret i32 %r
none:
  ret i32 -1
}

define i32 @guard_too_weak(i32 %n) {
entry:
  %some = icmp sge i32 %n, 0
  br i1 %some, label %pre, label %none
pre:
  br label %head
head:
  %r = phi i32 [ 0, %pre ], [ %next, %body ]
  %more = icmp slt i32 %r, %n
  br i1 %more, label %body, label %done
body:
  %next = add i32 %r, 1
  br label %head
done:
  ret i32 %r
none:
  ret i32 -1
}
