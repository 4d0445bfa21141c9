; DEFINE: %{fold} = cast.rem-of-multiple
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @power_of_two(
; CHECK-NEXT: ret i8 0
define i8 @power_of_two(i32 %x) {
  %m = shl i32 %x, 3
  %t = trunc i32 %m to i8
  %r = urem i8 %t, 8
  ret i8 %r
}

; CHECK-LABEL: @commuted_multi_use(
; CHECK-NEXT: %m = mul nuw i8 24, %x
; CHECK-NEXT: store i8 %m, ptr %out, align 1
; CHECK-NEXT: ret i16 0
define i16 @commuted_multi_use(i8 %x, ptr %out) {
  %m = mul nuw i8 24, %x
  store i8 %m, ptr %out
  %w = zext i8 %m to i16
  %r = urem i16 %w, 3
  ret i16 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: ret <4 x i32> zeroinitializer
define <4 x i32> @vector(<4 x i8> %x) {
  %m = and <4 x i8> %x, splat (i8 -4)
  %w = sext <4 x i8> %m to <4 x i32>
  %r = urem <4 x i32> %w, splat (i32 4)
  ret <4 x i32> %r
}

;--- illegal.ll
define i8 @factor_too_small(i32 %x) {
  %m = mul i32 %x, 12
  %t = trunc i32 %m to i8
  %r = urem i8 %t, 8
  ret i8 %r
}

define i16 @may_wrap(i8 %x) {
  %m = mul i8 %x, 24
  %w = zext i8 %m to i16
  %r = urem i16 %w, 3
  ret i16 %r
}

define i8 @cast_drops_bits(i32 %x) {
  %m = mul nuw i32 %x, 24
  %t = trunc i32 %m to i8
  %r = urem i8 %t, 3
  ret i8 %r
}

define i16 @does_not_divide(i8 %x) {
  %m = mul nuw i8 %x, 24
  %w = zext i8 %m to i16
  %r = urem i16 %w, 5
  ret i16 %r
}
