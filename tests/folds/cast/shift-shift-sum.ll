; DEFINE: %{fold} = cast.shift-shift-sum
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = shl nuw i8 %x, 2
; CHECK-NEXT: store i8 %a, ptr %out, align 1
; CHECK-NEXT: %r = shl i8 %x, 5
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, ptr %out) {
  %a = shl nuw i8 %x, 2
  store i8 %a, ptr %out
  %r = shl i8 %a, 3
  ret i8 %r
}

; CHECK-LABEL: @vector_shifted_out(
; CHECK-NEXT: ret <4 x i32> zeroinitializer
define <4 x i32> @vector_shifted_out(<4 x i32> %x) {
  %a = lshr <4 x i32> %x, splat (i32 20)
  %b = bitcast <4 x i32> %a to <4 x i32>
  %r = lshr <4 x i32> %b, splat (i32 12)
  ret <4 x i32> %r
}

; CHECK-LABEL: @only_the_sign_is_left(
; CHECK-NEXT: %r = ashr i8 %x, 7
; CHECK-NEXT: ret i8 %r
define i8 @only_the_sign_is_left(i8 %x) {
  %a = ashr i8 %x, 5
  %r = ashr i8 %a, 5
  ret i8 %r
}

;--- illegal.ll
define i8 @different_opcodes(i8 %x) {
  %a = ashr i8 %x, 2
  %r = lshr i8 %a, 3
  ret i8 %r
}

define i8 @amount_too_large(i8 %x) {
  %a = shl i8 %x, 200
  %r = shl i8 %a, 57
  ret i8 %r
}

define <2 x i64> @bitcast_changes_lanes(<4 x i32> %x) {
  %a = shl <4 x i32> %x, splat (i32 1)
  %b = bitcast <4 x i32> %a to <2 x i64>
  %r = shl <2 x i64> %b, splat (i64 1)
  ret <2 x i64> %r
}
