; DEFINE: %{fold} = cast.demanded-zext
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use_with_known_bits(
; CHECK-NEXT: %h = lshr i8 %x, 4
; CHECK-NEXT: %a = zext i8 %h to i32
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: ret i32 %a
define i32 @multi_use_with_known_bits(i8 %x, ptr %out) {
  %h = lshr i8 %x, 4
  %a = zext i8 %h to i32
  store i32 %a, ptr %out
  %r = and i32 %a, 15
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %a = zext <4 x i8> %x to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %a
define <4 x i32> @commuted_vector(<4 x i8> %x) {
  %a = zext <4 x i8> %x to <4 x i32>
  %r = and <4 x i32> splat (i32 255), %a
  ret <4 x i32> %r
}

;--- illegal.ll
define i32 @clears_a_bit(i8 %x) {
  %a = zext i8 %x to i32
  %r = and i32 %a, 254
  ret i32 %r
}
