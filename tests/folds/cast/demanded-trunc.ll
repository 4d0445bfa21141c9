; DEFINE: %{fold} = cast.demanded-trunc
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @drops_flags(
; CHECK-NEXT: %r = trunc i32 %x to i8
; CHECK-NEXT: ret i8 %r
define i8 @drops_flags(i32 %x) {
  %a = and i32 %x, 255
  %r = trunc nuw i32 %a to i8
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %r = trunc <4 x i32> %x to <4 x i8>
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @commuted_vector(<4 x i32> %x) {
  %a = add <4 x i32> <i32 256, i32 512, i32 0, i32 -256>, %x
  %r = trunc <4 x i32> %a to <4 x i8>
  ret <4 x i8> %r
}

; CHECK-LABEL: @multi_use_boolean(
; CHECK-NEXT: %a = xor i32 %x, 6
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %r = trunc i32 %x to i1
; CHECK-NEXT: ret i1 %r
define i1 @multi_use_boolean(i32 %x, ptr %out) {
  %a = xor i32 %x, 6
  store i32 %a, ptr %out
  %r = trunc i32 %a to i1
  ret i1 %r
}

;--- illegal.ll
define i8 @changes_a_kept_bit(i32 %x) {
  %a = or i32 %x, 384
  %r = trunc i32 %a to i8
  ret i8 %r
}

define i8 @subtracts_from_the_constant(i32 %x) {
  %a = sub i32 256, %x
  %r = trunc i32 %a to i8
  ret i8 %r
}

define i8 @division(i32 %x) {
  %a = udiv i32 %x, 257
  %r = trunc i32 %a to i8
  ret i8 %r
}
