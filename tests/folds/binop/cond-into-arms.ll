; DEFINE: %{fold} = binop.cond-into-arms
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @both_arms(
; CHECK-NEXT: %1 = add i32 %x, 1
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 0
; CHECK-NEXT: ret i32 %r
define i32 @both_arms(i1 %c, i32 %x, i32 %y) {
  %e = zext i1 %c to i32
  %a = add i32 %x, %e
  %b = mul i32 %y, %e
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @commuted_and_nested(
; CHECK-NEXT: %1 = sub i32 0, %x
; CHECK-NEXT: %2 = xor i32 %1, 5
; CHECK-NEXT: %r = select i1 %c, i32 %y, i32 %2
; CHECK-NEXT: ret i32 %r
define i32 @commuted_and_nested(i1 %c, i32 %x, i32 %y) {
  %e = sext i1 %c to i32
  %a = sub i32 %e, %x
  %b = xor i32 %a, 5
  %r = select i1 %c, i32 %y, i32 %b
  ret i32 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %r = select <4 x i1> %c, <4 x i32> %x, <4 x i32> %y
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c, <4 x i32> %x, <4 x i32> %y) {
  %e = sext <4 x i1> %c to <4 x i32>
  %a = and <4 x i32> %x, %e
  %r = select <4 x i1> %c, <4 x i32> %a, <4 x i32> %y
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %e = zext i1 %c to i32
; CHECK-NEXT: %a = sub i32 %e, %x
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %1 = sub i32 1, %x
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 %y
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i32 %x, i32 %y, ptr %out) {
  %e = zext i1 %c to i32
  %a = sub i32 %e, %x
  store i32 %a, ptr %out
  %r = select i1 %c, i32 %a, i32 %y
  ret i32 %r
}

;--- illegal.ll
define <4 x i32> @moves_lanes(<4 x i1> %c, <4 x i32> %y) {
  %e = zext <4 x i1> %c to <4 x i32>
  %a = shufflevector <4 x i32> %e, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %r = select <4 x i1> %c, <4 x i32> %a, <4 x i32> %y
  ret <4 x i32> %r
}

define i32 @would_divide_by_zero(i1 %c, i32 %x, i32 %y) {
  %e = zext i1 %c to i32
  %b = udiv i32 %y, %e
  %r = select i1 %c, i32 %x, i32 %b
  ret i32 %r
}

define float @shared_arm_chooses_a_nan(i1 %c, float %x, float %y, ptr %out) {
  %e = uitofp i1 %c to float
  %a = fadd float %x, %e
  store float %a, ptr %out
  %r = select i1 %c, float %a, float %y
  ret float %r
}
