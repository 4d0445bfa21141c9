; DEFINE: %{fold} = binop.shift-of-both-sides
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @right_shift(
; CHECK-NEXT: %1 = or i8 %x, -124
; CHECK-NEXT: %2 = and i8 %1, %y
; CHECK-NEXT: %r = lshr i8 %2, 2
; CHECK-NEXT: ret i8 %r
define i8 @right_shift(i8 %x, i8 %y) {
  %a = lshr exact i8 %x, 2
  %m = or i8 %a, 33
  %b = lshr i8 %y, 2
  %r = and i8 %m, %b
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = xor <4 x i32> %x, splat (i32 25)
; CHECK-NEXT: %2 = or <4 x i32> %1, %y
; CHECK-NEXT: %r = shl <4 x i32> %2, splat (i32 3)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x, <4 x i32> %y) {
  %a = shl <4 x i32> %x, splat (i32 3)
  %m = xor <4 x i32> splat (i32 200), %a
  %b = shl <4 x i32> %y, splat (i32 3)
  %r = or <4 x i32> %b, %m
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = shl i8 %x, 2
; CHECK-NEXT: %m = or i8 %a, 12
; CHECK-NEXT: store i8 %m, ptr %out, align 1
; CHECK-NEXT: %1 = or i8 %x, 3
; CHECK-NEXT: %2 = xor i8 %1, %y
; CHECK-NEXT: %r = shl i8 %2, 2
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, i8 %y, ptr %out) {
  %a = shl i8 %x, 2
  %m = or i8 %a, 12
  store i8 %m, ptr %out
  %b = shl i8 %y, 2
  %r = xor i8 %m, %b
  ret i8 %r
}

;--- illegal.ll
define i8 @constant_loses_a_bit(i8 %x, i8 %y) {
  %a = shl i8 %x, 2
  %m = or i8 %a, 14
  %b = shl i8 %y, 2
  %r = xor i8 %m, %b
  ret i8 %r
}

define i8 @arithmetic_shift(i8 %x, i8 %y) {
  %a = ashr i8 %x, 2
  %m = or i8 %a, 33
  %b = ashr i8 %y, 2
  %r = xor i8 %m, %b
  ret i8 %r
}

define i8 @different_amounts(i8 %x, i8 %y) {
  %a = shl i8 %x, 2
  %m = or i8 %a, 12
  %b = shl i8 %y, 1
  %r = xor i8 %m, %b
  ret i8 %r
}

define i8 @not_bitwise(i8 %x, i8 %y) {
  %a = lshr i8 %x, 2
  %m = or i8 %a, 12
  %b = lshr i8 %y, 2
  %r = add i8 %m, %b
  ret i8 %r
}
