; DEFINE: %{fold} = cast.zext-not
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = zext <4 x i1> %b to <4 x i32>
; CHECK-NEXT: %r = xor <4 x i32> %1, splat (i32 1)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i1> %b) {
  %n = xor <4 x i1> splat (i1 true), %b
  %r = zext <4 x i1> %n to <4 x i32>
  ret <4 x i32> %r
}

; CHECK-LABEL: @inverts_its_compare(
; CHECK-NEXT: %1 = fcmp uge float %x, 1.000000e+00
; CHECK-NEXT: %r = zext i1 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @inverts_its_compare(float %x) {
  %b = fcmp olt float %x, 1.0
  %n = xor i1 %b, true
  %r = zext i1 %n to i8
  ret i8 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %n = xor i1 %b, true
; CHECK-NEXT: store i1 %n, ptr %out, align 1
; CHECK-NEXT: %1 = zext i1 %b to i8
; CHECK-NEXT: %r = xor i8 %1, 1
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i1 %b, ptr %out) {
  %n = xor i1 %b, true
  store i1 %n, ptr %out
  %r = zext i1 %n to i8
  ret i8 %r
}

;--- illegal.ll
define i8 @not_a_boolean(i2 %b) {
  %n = xor i2 %b, -1
  %r = zext i2 %n to i8
  ret i8 %r
}
