; DEFINE: %{fold} = cast.eval-trunc
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @drops_flags(
; CHECK-NEXT: %1 = sext i4 %y to i8
; CHECK-NEXT: %r = mul i8 %x, %1
; CHECK-NEXT: ret i8 %r
define i8 @drops_flags(i8 %x, i4 %y) {
  %a = zext i8 %x to i32
  %b = sext i4 %y to i32
  %m = mul nsw i32 %a, %b
  %r = trunc i32 %m to i8
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %r = sub <4 x i8> splat (i8 44), %x
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @commuted_vector(<4 x i8> %x) {
  %a = zext <4 x i8> %x to <4 x i32>
  %m = sub <4 x i32> splat (i32 300), %a
  %r = trunc <4 x i32> %m to <4 x i8>
  ret <4 x i8> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = zext i4 %x to i32
; CHECK-NEXT: %b = zext i4 %y to i32
; CHECK-NEXT: %m = add i32 %a, %b
; CHECK-NEXT: store i32 %m, ptr %out, align 4
; CHECK-NEXT: %1 = zext i4 %x to i8
; CHECK-NEXT: %2 = zext i4 %y to i8
; CHECK-NEXT: %r = add i8 %1, %2
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i4 %x, i4 %y, ptr %out) {
  %a = zext i4 %x to i32
  %b = zext i4 %y to i32
  %m = add i32 %a, %b
  store i32 %m, ptr %out
  %r = trunc i32 %m to i8
  ret i8 %r
}

;--- illegal.ll
define i8 @reads_high_bits(i8 %x) {
  %a = sext i8 %x to i32
  %m = lshr i32 %a, 1
  %r = trunc i32 %m to i8
  ret i8 %r
}

define i8 @leaf_is_a_variable(i8 %x, i32 %y) {
  %a = zext i8 %x to i32
  %m = or i32 %a, %y
  %r = trunc i32 %m to i8
  ret i8 %r
}

define i8 @leaf_is_a_float_cast(float %x) {
  %a = fptoui float %x to i32
  %m = xor i32 %a, 1
  %r = trunc i32 %m to i8
  ret i8 %r
}
