; DEFINE: %{fold} = select.null-test-to-or
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @freezes_the_test(
; CHECK:      entry:
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp eq i32 %v, 0
; CHECK-NEXT: %2 = freeze i1 %1
; CHECK-NEXT: %none = or i1 %0, %2
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret i32 %v
; CHECK:      miss:
; CHECK-NEXT: ret i32 -7
define i32 @freezes_the_test(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %none = icmp eq i32 %s, 0
  br i1 %none, label %miss, label %found
found:
  ret i32 %s
miss:
  ret i32 -7
}

; CHECK-LABEL: @commuted(
; CHECK:      entry:
; CHECK-NEXT: %0 = xor i1 %c, true
; CHECK-NEXT: %1 = icmp ne i32 %v, 0
; CHECK-NEXT: %2 = freeze i1 %1
; CHECK-NEXT: %some = and i1 %0, %2
; CHECK-NEXT: br i1 %some, label %found, label %miss
; CHECK:      found:
; CHECK-NEXT: ret i32 %v
; CHECK:      miss:
; CHECK-NEXT: ret i32 -7
define i32 @commuted(i1 %c, i32 %v) {
entry:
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
; CHECK-NEXT: %2 = freeze i1 %1
; CHECK-NEXT: %none = or i1 %0, %2
; CHECK-NEXT: br i1 %none, label %miss, label %found
; CHECK:      found:
; CHECK-NEXT: ret i32 1
; CHECK:      miss:
; CHECK-NEXT: ret i32 %s
define i32 @multi_use(i1 %c, i32 %v) {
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
define i32 @not_an_equality(i1 %c, i32 %v) {
entry:
  %s = select i1 %c, i32 %v, i32 0
  %low = icmp slt i32 %s, 0
  br i1 %low, label %miss, label %found
found:
  ret i32 1
miss:
  ret i32 -7
}
