; DEFINE: %{fold} = binop.factorize
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @drops_flags(
; CHECK-NEXT: %1 = sub i32 %b, %c
; CHECK-NEXT: %r = mul i32 %a, %1
; CHECK-NEXT: ret i32 %r
define i32 @drops_flags(i32 %a, i32 %b, i32 %c) {
  %p = mul nsw i32 %a, %b
  %q = mul nsw i32 %a, %c
  %r = sub nsw i32 %p, %q
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = xor <4 x i32> %b, %c
; CHECK-NEXT: %r = and <4 x i32> %1, %a
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
  %p = and <4 x i32> %b, %a
  %q = and <4 x i32> %a, %c
  %r = xor <4 x i32> %p, %q
  ret <4 x i32> %r
}

; CHECK-LABEL: @common_shift_amount(
; CHECK-NEXT: %1 = add i8 %b, %c
; CHECK-NEXT: %r = shl i8 %1, %a
; CHECK-NEXT: ret i8 %r
define i8 @common_shift_amount(i8 %a, i8 %b, i8 %c) {
  %p = shl i8 %b, %a
  %q = shl i8 %c, %a
  %r = add i8 %p, %q
  ret i8 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %p = mul i32 %a, %b
; CHECK-NEXT: store i32 %p, ptr %out, align 4
; CHECK-NEXT: %q = mul i32 %a, %c
; CHECK-NEXT: store i32 %q, ptr %out, align 4
; CHECK-NEXT: %1 = add i32 %b, %c
; CHECK-NEXT: %r = mul i32 %a, %1
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i32 %a, i32 %b, i32 %c, ptr %out) {
  %p = mul i32 %a, %b
  store i32 %p, ptr %out
  %q = mul i32 %a, %c
  store i32 %q, ptr %out
  %r = add i32 %p, %q
  ret i32 %r
}

;--- illegal.ll
define i8 @does_not_distribute(i8 %a, i8 %b, i8 %c) {
  %p = or i8 %a, %b
  %q = or i8 %a, %c
  %r = xor i8 %p, %q
  ret i8 %r
}

define i8 @right_shift_over_add(i8 %a, i8 %b, i8 %c) {
  %p = lshr i8 %b, %a
  %q = lshr i8 %c, %a
  %r = add i8 %p, %q
  ret i8 %r
}

define i8 @common_shifted_value(i8 %a, i8 %b, i8 %c) {
  %p = shl i8 %a, %b
  %q = shl i8 %a, %c
  %r = add i8 %p, %q
  ret i8 %r
}
