; DEFINE: %{fold} = cast.zext-bit-test
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @narrower_result(
; CHECK-NEXT: %a = and i32 %x, 1024
; CHECK-NEXT: %1 = lshr i32 %a, 10
; CHECK-NEXT: %r = trunc i32 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @narrower_result(i32 %x) {
  %a = and i32 %x, 1024
  %c = icmp ne i32 %a, 0
  %r = zext i1 %c to i8
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %a = and <4 x i32> %x, splat (i32 4)
; CHECK-NEXT: %1 = lshr <4 x i32> %a, splat (i32 2)
; CHECK-NEXT: %r = xor <4 x i32> %1, splat (i32 1)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x) {
  %a = and <4 x i32> %x, splat (i32 4)
  %c = icmp ne <4 x i32> splat (i32 4), %a
  %r = zext <4 x i1> %c to <4 x i32>
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = and i32 %x, 1
; CHECK-NEXT: %c = icmp eq i32 %a, 1
; CHECK-NEXT: store i1 %c, ptr %out, align 1
; CHECK-NEXT: ret i32 %a
define i32 @multi_use(i32 %x, ptr %out) {
  %a = and i32 %x, 1
  %c = icmp eq i32 %a, 1
  store i1 %c, ptr %out
  %r = zext i1 %c to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @two_bits(i32 %x) {
  %a = and i32 %x, 6
  %c = icmp ne i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @other_constant(i32 %x) {
  %a = and i32 %x, 4
  %c = icmp eq i32 %a, 2
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @not_an_equality(i32 %x) {
  %a = and i32 %x, 4
  %c = icmp sge i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}
