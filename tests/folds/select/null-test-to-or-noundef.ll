; DEFINE: %{fold} = select.null-test-to-or-noundef
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @noundef_arm(
; CHECK:      entry:
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp eq i32 %v, 0
; CHECK-NEXT: %none = or i1 %0, %1
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret i32 %v
; CHECK:      miss:
; CHECK-NEXT: ret i32 -7
define i32 @noundef_arm(i1 %c, i32 noundef %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 %s
miss:
  ret i32 -7
}

; CHECK-LABEL: @commuted_and_poison_reaches_the_condition(
; CHECK:      entry:
; CHECK-NEXT: %0 = icmp sle i32 %v, 99
; CHECK-NEXT: %1 = icmp ne i32 %v, 0
; CHECK-NEXT: %some = and i1 %0, %1
; CHECK-NEXT: br i1 %some, label %found, label %miss
; CHECK:      found:
; CHECK-NEXT: ret i32 %v
; CHECK:      miss:
; CHECK-NEXT: ret i32 -7
define i32 @commuted_and_poison_reaches_the_condition(i32 %v) {
entry:
  %c = icmp sgt i32 %v, 99
  %s = select i1 %c, i32 0, i32 %v
  %some = icmp ne i32 0, %s
  br i1 %some, label %found, label %miss
found:
  ret i32 %s
miss:
  ret i32 -7
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK:      entry:
; CHECK-NEXT: %s = select i1 %c, i32 %v, i32 0
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp eq i32 %v, 0
; CHECK-NEXT: %none = or i1 %0, %1
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret i32 1
; CHECK:      miss:
; CHECK-NEXT: ret i32 %s
define i32 @multi_use(i1 %c, i32 noundef %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 1
miss:
  ret i32 %s
}

;--- illegal.ll
define i32 @arm_may_be_poison(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 %s
miss:
  ret i32 -7
}
