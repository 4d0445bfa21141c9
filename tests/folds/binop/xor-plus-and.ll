; DEFINE: %{fold} = binop.xor-plus-and
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @plain(
; CHECK-NEXT: %r = or i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @plain(i8 %a, i8 %b) {
  %x = xor i8 %a, %b
  %n = and i8 %a, %b
  %r = add i8 %x, %n
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %r = or <4 x i32> %a, %b
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %a, <4 x i32> %b) {
  %x = xor <4 x i32> %a, %b
  %n = and <4 x i32> %b, %a
  %r = add <4 x i32> %n, %x
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %x = xor i8 %a, %b
; CHECK-NEXT: store i8 %x, ptr %out, align 1
; CHECK-NEXT: %r = or i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %a, i8 %b, ptr %out) {
  %x = xor i8 %a, %b
  store i8 %x, ptr %out
  %n = and i8 %a, %b
  %r = add i8 %x, %n
  ret i8 %r
}

;--- illegal.ll
define i8 @different_operands(i8 %a, i8 %b, i8 %c) {
  %x = xor i8 %a, %b
  %n = and i8 %a, %c
  %r = add i8 %x, %n
  ret i8 %r
}
