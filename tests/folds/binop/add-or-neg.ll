; DEFINE: %{fold} = binop.add-or-neg
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @drops_flags(
; CHECK-NEXT: %1 = add i8 %a, -1
; CHECK-NEXT: %r = and i8 %1, %a
; CHECK-NEXT: ret i8 %r
define i8 @drops_flags(i8 %a) {
  %n = sub i8 0, %a
  %o = or i8 %a, %n
  %r = add nsw i8 %a, %o
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = add <4 x i32> %a, splat (i32 -1)
; CHECK-NEXT: %r = and <4 x i32> %1, %a
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %a) {
  %n = sub <4 x i32> zeroinitializer, %a
  %o = or <4 x i32> %n, %a
  %r = add <4 x i32> %o, %a
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %n = sub i8 0, %a
; CHECK-NEXT: %o = or i8 %a, %n
; CHECK-NEXT: store i8 %o, ptr %out, align 1
; CHECK-NEXT: %1 = add i8 %a, -1
; CHECK-NEXT: %r = and i8 %1, %a
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %a, ptr %out) {
  %n = sub i8 0, %a
  %o = or i8 %a, %n
  store i8 %o, ptr %out
  %r = add i8 %a, %o
  ret i8 %r
}

;--- illegal.ll
define i8 @negation_of_another(i8 %a, i8 %b) {
  %n = sub i8 0, %b
  %o = or i8 %a, %n
  %r = add i8 %a, %o
  ret i8 %r
}
