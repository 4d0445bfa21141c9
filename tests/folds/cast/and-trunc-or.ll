; DEFINE: %{fold} = cast.and-trunc-or
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = or i32 %x, 316
; CHECK-NEXT: %t = trunc i32 %a to i8
; CHECK-NEXT: store i8 %t, ptr %out, align 1
; CHECK-NEXT: ret i8 12
define i8 @multi_use(i32 %x, ptr %out) {
  %a = or i32 %x, 316
  %t = trunc i32 %a to i8
  store i8 %t, ptr %out
  %r = and i8 %t, 12
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: ret <4 x i8> splat (i8 6)
define <4 x i8> @commuted_vector(<4 x i32> %x) {
  %a = or <4 x i32> splat (i32 7), %x
  %t = trunc <4 x i32> %a to <4 x i8>
  %r = and <4 x i8> splat (i8 6), %t
  ret <4 x i8> %r
}

;--- illegal.ll
define i8 @keeps_another_bit(i32 %x) {
  %a = or i32 %x, 316
  %t = trunc i32 %a to i8
  %r = and i8 %t, 13
  ret i8 %r
}
