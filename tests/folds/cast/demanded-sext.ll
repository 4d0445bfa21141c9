; DEFINE: %{fold} = cast.demanded-sext
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = zext i8 %x to i32
; CHECK-NEXT: %s = shl i32 %a, 24
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: %r = and i32 %a, 129
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i8 %x, ptr %out) {
  %a = sext i8 %x to i32
  %s = shl i32 %a, 24
  store i32 %s, ptr %out
  %r = and i32 %a, 129
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %a = zext <4 x i8> %x to <4 x i32>
; CHECK-NEXT: %r = or <4 x i32> splat (i32 -256), %a
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i8> %x) {
  %a = sext <4 x i8> %x to <4 x i32>
  %r = or <4 x i32> splat (i32 -256), %a
  ret <4 x i32> %r
}

; CHECK-LABEL: @sign_is_zero(
; CHECK-NEXT: %h = lshr i8 %x, 1
; CHECK-NEXT: %r = zext i8 %h to i32
; CHECK-NEXT: ret i32 %r
define i32 @sign_is_zero(i8 %x) {
  %h = lshr i8 %x, 1
  %r = sext i8 %h to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @reads_a_new_bit(i8 %x) {
  %a = sext i8 %x to i32
  %r = and i32 %a, 256
  ret i32 %r
}

define i32 @one_user_reads_all(i8 %x, ptr %out) {
  %a = sext i8 %x to i32
  store i32 %a, ptr %out
  %r = and i32 %a, 1
  ret i32 %r
}

define i32 @flag_reads_the_new_bits(i8 %x) {
  %a = sext i8 %x to i32
  %r = shl nsw i32 %a, 24
  ret i32 %r
}
