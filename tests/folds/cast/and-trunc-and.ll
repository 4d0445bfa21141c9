; DEFINE: %{fold} = cast.and-trunc-and
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @drops_flags(
; CHECK-NEXT: %1 = trunc i32 %x to i8
; CHECK-NEXT: %r = and i8 %1, 12
; CHECK-NEXT: ret i8 %r
define i8 @drops_flags(i32 %x) {
  %a = and i32 %x, 60
  %t = trunc nuw i32 %a to i8
  %r = and i8 %t, 15
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = trunc <4 x i32> %x to <4 x i8>
; CHECK-NEXT: %r = and <4 x i8> %1, <i8 0, i8 2, i8 2, i8 4>
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @commuted_vector(<4 x i32> %x) {
  %a = and <4 x i32> <i32 1, i32 2, i32 3, i32 260>, %x
  %t = trunc <4 x i32> %a to <4 x i8>
  %r = and <4 x i8> splat (i8 6), %t
  ret <4 x i8> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = and i32 %x, 60
; CHECK-NEXT: %t = trunc i32 %a to i8
; CHECK-NEXT: store i8 %t, ptr %out, align 1
; CHECK-NEXT: %1 = trunc i32 %x to i8
; CHECK-NEXT: %r = and i8 %1, 12
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i32 %x, ptr %out) {
  %a = and i32 %x, 60
  %t = trunc i32 %a to i8
  store i8 %t, ptr %out
  %r = and i8 %t, 15
  ret i8 %r
}

;--- illegal.ll
define i32 @other_cast(i8 %x) {
  %a = and i8 %x, -16
  %t = sext i8 %a to i32
  %r = and i32 %t, 1023
  ret i32 %r
}
