; DEFINE: %{fold} = cast.shift-shift-mask
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @further_left(
; CHECK-NEXT: %1 = shl i8 %x, 3
; CHECK-NEXT: %r = and i8 %1, -32
; CHECK-NEXT: ret i8 %r
define i8 @further_left(i8 %x) {
  %a = lshr i8 %x, 2
  %r = shl nuw i8 %a, 5
  ret i8 %r
}

; CHECK-LABEL: @mirrored_vector(
; CHECK-NEXT: %r = and <4 x i32> %x, splat (i32 16777215)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @mirrored_vector(<4 x i32> %x) {
  %a = shl <4 x i32> %x, splat (i32 8)
  %r = lshr <4 x i32> %a, splat (i32 8)
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = ashr i8 %x, 5
; CHECK-NEXT: store i8 %a, ptr %out, align 1
; CHECK-NEXT: %1 = ashr i8 %x, 3
; CHECK-NEXT: %r = and i8 %1, -4
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, ptr %out) {
  %a = ashr i8 %x, 5
  store i8 %a, ptr %out
  %r = shl i8 %a, 2
  ret i8 %r
}

;--- illegal.ll
define i8 @ashr_outside(i8 %x) {
  %a = shl i8 %x, 2
  %r = ashr i8 %a, 3
  ret i8 %r
}

define i8 @amount_too_large(i8 %x) {
  %a = lshr i8 %x, 8
  %r = shl i8 %a, 3
  ret i8 %r
}
