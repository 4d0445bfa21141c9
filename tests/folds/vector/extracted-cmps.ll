; DEFINE: %{fold} = vector.extracted-cmps
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted(
; CHECK-NEXT: %1 = icmp sgt <4 x i32> %x, <i32 poison, i32 9, i32 poison, i32 7>
; CHECK-NEXT: %2 = shufflevector <4 x i1> %1, <4 x i1> poison, <4 x i32> <i32 poison, i32 3, i32 poison, i32 poison>
; CHECK-NEXT: %3 = and <4 x i1> %2, %1
; CHECK-NEXT: %r = extractelement <4 x i1> %3, i64 1
; CHECK-NEXT: ret i1 %r
define i1 @commuted(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 3
  %b = extractelement <4 x i32> %x, i64 1
  %p = icmp sgt i32 %a, 7
  %q = icmp slt i32 9, %b
  %r = and i1 %p, %q
  ret i1 %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = extractelement <4 x i32> %x, i64 0
; CHECK-NEXT: %p = icmp eq i32 %a, 7
; CHECK-NEXT: store i1 %p, ptr %out, align 1
; CHECK-NEXT: %1 = icmp eq <4 x i32> %x, <i32 7, i32 9, i32 poison, i32 poison>
; CHECK-NEXT: %2 = shufflevector <4 x i1> %1, <4 x i1> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: %3 = or <4 x i1> %1, %2
; CHECK-NEXT: %r = extractelement <4 x i1> %3, i64 0
; CHECK-NEXT: ret i1 %r
define i1 @multi_use(<4 x i32> %x, ptr %out) {
  %a = extractelement <4 x i32> %x, i64 0
  %b = extractelement <4 x i32> %x, i64 1
  %p = icmp eq i32 %a, 7
  store i1 %p, ptr %out
  %q = icmp eq i32 %b, 9
  %r = or i1 %p, %q
  ret i1 %r
}

;--- illegal.ll
define i1 @different_predicates(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 0
  %b = extractelement <4 x i32> %x, i64 1
  %p = icmp eq i32 %a, 7
  %q = icmp ne i32 %b, 9
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @different_vectors(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 0
  %b = extractelement <4 x i32> %y, i64 1
  %p = icmp eq i32 %a, 7
  %q = icmp eq i32 %b, 9
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @same_lane(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 0
  %p = icmp eq i32 %a, 7
  %q = icmp eq i32 %a, 9
  %r = or i1 %p, %q
  ret i1 %r
}

define i1 @division(<4 x i32> %x) {
  %a = extractelement <4 x i32> %x, i64 0
  %b = extractelement <4 x i32> %x, i64 1
  %p = icmp eq i32 %a, 7
  %q = icmp eq i32 %b, 9
  %r = udiv i1 %p, %q
  ret i1 %r
}
