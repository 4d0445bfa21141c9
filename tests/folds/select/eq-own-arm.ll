; DEFINE: %{fold} = select.eq-own-arm
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @pointers(
; CHECK-NEXT: %1 = xor i1 %c, true
; CHECK-NEXT: %2 = icmp eq ptr %p, %k
; CHECK-NEXT: %r = select i1 %1, i1 true, i1 %2
; CHECK-NEXT: ret i1 %r
define i1 @pointers(i1 %c, ptr %p, ptr %k) {
  %s = select i1 %c, ptr %p, ptr %k
  %r = icmp eq ptr %s, %k
  ret i1 %r
}

; CHECK-LABEL: @commuted_inequality(
; CHECK-NEXT: %1 = icmp ne i32 %v, %k
; CHECK-NEXT: %r = select i1 %c, i1 %1, i1 false
; CHECK-NEXT: ret i1 %r
define i1 @commuted_inequality(i1 %c, i32 %v, i32 %k) {
  %s = select i1 %c, i32 %v, i32 %k
  %r = icmp ne i32 %k, %s
  ret i1 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %1 = icmp eq <4 x i32> %v, splat (i32 5)
; CHECK-NEXT: %r = select <4 x i1> %c, <4 x i1> splat (i1 true), <4 x i1> %1
; CHECK-NEXT: ret <4 x i1> %r
define <4 x i1> @vector(<4 x i1> %c, <4 x i32> %v) {
  %s = select <4 x i1> %c, <4 x i32> splat (i32 5), <4 x i32> %v
  %r = icmp eq <4 x i32> %s, splat (i32 5)
  ret <4 x i1> %r
}

; CHECK-LABEL: @vector_with_scalar_condition(
; CHECK-NEXT: %1 = xor i1 %c, true
; CHECK-NEXT: %2 = icmp eq <4 x i32> %v, %k
; CHECK-NEXT: %r = select i1 %1, <4 x i1> splat (i1 true), <4 x i1> %2
; CHECK-NEXT: ret <4 x i1> %r
define <4 x i1> @vector_with_scalar_condition(i1 %c, <4 x i32> %v, <4 x i32> %k) {
  %s = select i1 %c, <4 x i32> %v, <4 x i32> %k
  %r = icmp eq <4 x i32> %s, %k
  ret <4 x i1> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = select i1 %c, i32 %v, i32 %k
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: %1 = xor i1 %c, true
; CHECK-NEXT: %2 = icmp eq i32 %v, %k
; CHECK-NEXT: %r = select i1 %1, i1 true, i1 %2
; CHECK-NEXT: ret i1 %r
define i1 @multi_use(i1 %c, i32 %v, i32 %k, ptr %out) {
  %s = select i1 %c, i32 %v, i32 %k
  store i32 %s, ptr %out
  %r = icmp eq i32 %s, %k
  ret i1 %r
}

;--- illegal.ll
define i1 @floats(i1 %c, float %v, float %k) {
  %s = select i1 %c, float %v, float %k
  %r = fcmp oeq float %s, %k
  ret i1 %r
}

define i1 @not_an_arm(i1 %c, i32 %v, i32 %k, i32 %n) {
  %s = select i1 %c, i32 %v, i32 %k
  %r = icmp eq i32 %s, %n
  ret i1 %r
}

define i1 @not_an_equality(i1 %c, i32 %v, i32 %k) {
  %s = select i1 %c, i32 %v, i32 %k
  %r = icmp ult i32 %s, %k
  ret i1 %r
}
