; DEFINE: %{fold} = binop.or-plus-and
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @keeps_flags(
; CHECK-NEXT: %r = add nuw nsw i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @keeps_flags(i8 %a, i8 %b) {
  %o = or i8 %a, %b
  %n = and i8 %a, %b
  %r = add nuw nsw i8 %o, %n
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %r = add <4 x i32> %a, %b
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %a, <4 x i32> %b) {
  %o = or <4 x i32> %a, %b
  %n = and <4 x i32> %b, %a
  %r = add <4 x i32> %n, %o
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %o = or i8 %a, %b
; CHECK-NEXT: store i8 %o, ptr %out, align 1
; CHECK-NEXT: %r = add i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %a, i8 %b, ptr %out) {
  %o = or i8 %a, %b
  store i8 %o, ptr %out
  %n = and i8 %a, %b
  %r = add i8 %o, %n
  ret i8 %r
}

;--- illegal.ll
define i8 @different_operands(i8 %a, i8 %b, i8 %c) {
  %o = or i8 %a, %b
  %n = and i8 %a, %c
  %r = add i8 %o, %n
  ret i8 %r
}
