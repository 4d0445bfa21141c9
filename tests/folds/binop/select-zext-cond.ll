; DEFINE: %{fold} = binop.select-zext-cond
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @constant_arms(
; CHECK-NEXT: %r = select i1 %c, i32 65, i32 1
; CHECK-NEXT: ret i32 %r
define i32 @constant_arms(i1 %c) {
  %s = select i1 %c, i32 64, i32 1
  %e = zext i1 %c to i32
  %r = add i32 %s, %e
  ret i32 %r
}

; CHECK-LABEL: @commuted_keeps_operand_order(
; CHECK-NEXT: %1 = sub nsw i32 -1, %t
; CHECK-NEXT: %2 = sub nsw i32 0, %f
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 %2
; CHECK-NEXT: ret i32 %r
define i32 @commuted_keeps_operand_order(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = sext i1 %c to i32
  %r = sub nsw i32 %e, %s
  ret i32 %r
}

; CHECK-LABEL: @negated_condition(
; CHECK-NEXT: %r = select i1 %c, i32 40, i32 8
; CHECK-NEXT: ret i32 %r
define i32 @negated_condition(i1 %c) {
  %s = select i1 %c, i32 40, i32 7
  %n = xor i1 %c, true
  %e = zext i1 %n to i32
  %r = add i32 %s, %e
  ret i32 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %r = select <4 x i1> %c, <4 x i32> <i32 2, i32 4, i32 6, i32 8>, <4 x i32> %f
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c, <4 x i32> %f) {
  %s = select <4 x i1> %c, <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> %f
  %e = zext <4 x i1> %c to <4 x i32>
  %r = shl <4 x i32> %s, %e
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use_with_constant_arms(
; CHECK-NEXT: %s = select i1 %c, i32 22, i32 9
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: %r = select i1 %c, i32 23, i32 9
; CHECK-NEXT: ret i32 %r
define i32 @multi_use_with_constant_arms(i1 %c, ptr %out) {
  %s = select i1 %c, i32 22, i32 9
  store i32 %s, ptr %out
  %e = zext i1 %c to i32
  %r = xor i32 %s, %e
  ret i32 %r
}

; CHECK-LABEL: @sdiv_keeps_the_defined_arm(
; CHECK-NEXT: %r = sub i32 0, %t
; CHECK-NEXT: ret i32 %r
define i32 @sdiv_keeps_the_defined_arm(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %e = sext i1 %c to i32
  %r = sdiv i32 %s, %e
  ret i32 %r
}

; CHECK-LABEL: @urem_by_negated_condition(
; CHECK-NEXT: ret i32 0
define i32 @urem_by_negated_condition(i1 %c, i32 %t, i32 %f) {
  %s = select i1 %c, i32 %t, i32 %f
  %n = xor i1 %c, true
  %e = zext i1 %n to i32
  %r = urem i32 %s, %e
  ret i32 %r
}

; CHECK-LABEL: @safe_divisors(
; CHECK-NEXT: %1 = udiv i32 1, %t
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 0
; CHECK-NEXT: ret i32 %r
define i32 @safe_divisors(i1 %c, i32 noundef range(i32 1, 9) %t) {
  %s = select i1 %c, i32 %t, i32 5
  %e = zext i1 %c to i32
  %r = udiv i32 %e, %s
  ret i32 %r
}

; CHECK-LABEL: @adding_zero_stays(
; CHECK-NEXT: %1 = fadd float %f, 0.000000e+00
; CHECK-NEXT: %r = select i1 %c, float 5.500000e+00, float %1
; CHECK-NEXT: ret float %r
define float @adding_zero_stays(i1 %c, float %f) {
  %s = select i1 %c, float 6.5, float %f
  %e = sitofp i1 %c to float
  %r = fadd float %s, %e
  ret float %r
}

; CHECK-LABEL: @compare(
; CHECK-NEXT: %1 = icmp sgt i32 %t, 1
; CHECK-NEXT: %r = select i1 %c, i1 %1, i1 true
; CHECK-NEXT: ret i1 %r
define i1 @compare(i1 %c, i32 %t) {
  %s = select i1 %c, i32 %t, i32 3
  %e = zext i1 %c to i32
  %r = icmp sgt i32 %s, %e
  ret i1 %r
}

; CHECK-LABEL: @intrinsic_loses_noundef(
; CHECK-NEXT: %1 = call i32 @llvm.smax.i32(i32 %f, i32 0)
; CHECK-NEXT: %r = select i1 %c, i32 -1, i32 %1
; CHECK-NEXT: ret i32 %r
define i32 @intrinsic_loses_noundef(i1 %c, i32 %f) {
  %s = select i1 %c, i32 -20, i32 %f
  %e = sext i1 %c to i32
  %r = call i32 @llvm.smax.i32(i32 noundef %s, i32 %e)
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = select i1 %c, i32 %t, i32 %f
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: %1 = sub i32 1, %t
; CHECK-NEXT: %2 = sub i32 0, %f
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 %2
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i32 %t, i32 %f, ptr %out) {
  %s = select i1 %c, i32 %t, i32 %f
  store i32 %s, ptr %out
  %e = zext i1 %c to i32
  %r = sub i32 %e, %s
  ret i32 %r
}

;--- illegal.ll
declare i32 @opaque(i32, i32)

define i32 @other_condition(i1 %c, i1 %d) {
  %s = select i1 %c, i32 40, i32 7
  %e = zext i1 %d to i32
  %r = add i32 %s, %e
  ret i32 %r
}

define i32 @divisor_may_be_zero(i1 %c, i32 noundef %t) {
  %s = select i1 %c, i32 %t, i32 5
  %e = zext i1 %c to i32
  %r = udiv i32 %e, %s
  ret i32 %r
}

define i32 @divisor_may_be_poison(i1 %c, i32 range(i32 1, 9) %t) {
  %s = select i1 %c, i32 %t, i32 5
  %e = zext i1 %c to i32
  %r = udiv i32 %e, %s
  ret i32 %r
}

define <4 x i32> @moves_lanes(<4 x i1> %c, <4 x i32> %t) {
  %s = select <4 x i1> %c, <4 x i32> %t, <4 x i32> splat (i32 7)
  %e = zext <4 x i1> %c to <4 x i32>
  %r = shufflevector <4 x i32> %s, <4 x i32> %e, <4 x i32> <i32 1, i32 0, i32 5, i32 4>
  ret <4 x i32> %r
}

define float @flushes_denormals(i1 %c, float %t) "denormal-fp-math"="preserve-sign" {
  %s = select i1 %c, float %t, float 1.0
  %e = uitofp i1 %c to float
  %r = fmul float %s, %e
  ret float %r
}

define i32 @not_speculatable(i1 %c) {
  %s = select i1 %c, i32 40, i32 7
  %e = zext i1 %c to i32
  %r = call i32 @opaque(i32 %s, i32 %e)
  ret i32 %r
}
