; DEFINE: %{fold} = binop.select-inc-to-add
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @increment_drops_flags(
; CHECK-NEXT: %1 = zext i1 %c to i32
; CHECK-NEXT: %r = add i32 %x, %1
; CHECK-NEXT: ret i32 %r
define i32 @increment_drops_flags(i1 %c, i32 %x) {
  %a = add nsw i32 %x, 1
  %r = select i1 %c, i32 %a, i32 %x
  ret i32 %r
}

; CHECK-LABEL: @commuted_decrement(
; CHECK-NEXT: %1 = xor i1 %c, true
; CHECK-NEXT: %2 = sext i1 %1 to i32
; CHECK-NEXT: %r = add i32 %x, %2
; CHECK-NEXT: ret i32 %r
define i32 @commuted_decrement(i1 %c, i32 %x) {
  %a = add i32 -1, %x
  %r = select i1 %c, i32 %x, i32 %a
  ret i32 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %1 = sext <4 x i1> %c to <4 x i32>
; CHECK-NEXT: %r = add <4 x i32> %x, %1
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c, <4 x i32> %x) {
  %a = sub <4 x i32> %x, splat (i32 1)
  %r = select <4 x i1> %c, <4 x i32> %a, <4 x i32> %x
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = add i32 %x, 1
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %1 = zext i1 %c to i32
; CHECK-NEXT: %r = add i32 %x, %1
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i32 %x, ptr %out) {
  %a = add i32 %x, 1
  store i32 %a, ptr %out
  %r = select i1 %c, i32 %a, i32 %x
  ret i32 %r
}

;--- illegal.ll
define <4 x i32> @scalar_condition(i1 %c, <4 x i32> %x) {
  %a = add <4 x i32> %x, splat (i32 1)
  %r = select i1 %c, <4 x i32> %a, <4 x i32> %x
  ret <4 x i32> %r
}

define i32 @step_of_two(i1 %c, i32 %x) {
  %a = add i32 %x, 2
  %r = select i1 %c, i32 %a, i32 %x
  ret i32 %r
}
