; DEFINE: %{fold} = cast.trunc-to-bool
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @vector(
; CHECK-NEXT: %1 = and <4 x i32> %x, splat (i32 1)
; CHECK-NEXT: %r = icmp ne <4 x i32> %1, zeroinitializer
; CHECK-NEXT: ret <4 x i1> %r
define <4 x i1> @vector(<4 x i32> %x) {
  %r = trunc <4 x i32> %x to <4 x i1>
  ret <4 x i1> %r
}

; CHECK-LABEL: @lossless(
; CHECK-NEXT: %r = icmp ne i8 %x, 0
; CHECK-NEXT: ret i1 %r
define i1 @lossless(i8 %x) {
  %r = trunc nsw i8 %x to i1
  ret i1 %r
}

; CHECK-LABEL: @multi_use_known_bit(
; CHECK-NEXT: %b = lshr i8 %x, 7
; CHECK-NEXT: store i8 %b, ptr %out, align 1
; CHECK-NEXT: %r = icmp ne i8 %b, 0
; CHECK-NEXT: ret i1 %r
define i1 @multi_use_known_bit(i8 %x, ptr %out) {
  %b = lshr i8 %x, 7
  store i8 %b, ptr %out
  %r = trunc i8 %b to i1
  ret i1 %r
}

;--- illegal.ll
define i2 @not_a_boolean(i8 %x) {
  %r = trunc i8 %x to i2
  ret i2 %r
}
