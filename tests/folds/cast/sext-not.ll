; DEFINE: %{fold} = cast.sext-not
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @any_width(
; CHECK-NEXT: %1 = sext i8 %b to i32
; CHECK-NEXT: %r = xor i32 %1, -1
; CHECK-NEXT: ret i32 %r
define i32 @any_width(i8 %b) {
  %n = xor i8 %b, -1
  %r = sext i8 %n to i32
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = sext <4 x i1> %b to <4 x i32>
; CHECK-NEXT: %r = xor <4 x i32> %1, splat (i32 -1)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i1> %b) {
  %n = xor <4 x i1> splat (i1 true), %b
  %r = sext <4 x i1> %n to <4 x i32>
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %n = xor i1 %b, true
; CHECK-NEXT: store i1 %n, ptr %out, align 1
; CHECK-NEXT: %1 = sext i1 %b to i8
; CHECK-NEXT: %r = xor i8 %1, -1
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i1 %b, ptr %out) {
  %n = xor i1 %b, true
  store i1 %n, ptr %out
  %r = sext i1 %n to i8
  ret i8 %r
}

;--- illegal.ll
define i8 @zero_extended(i1 %b) {
  %n = xor i1 %b, true
  %r = zext i1 %n to i8
  ret i8 %r
}
