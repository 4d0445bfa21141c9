; DEFINE: %{fold} = cast.zext-bit-test-const
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = and i32 %x, 4
; CHECK-NEXT: %c = icmp eq i32 %a, 6
; CHECK-NEXT: store i1 %c, ptr %out, align 1
; CHECK-NEXT: ret i32 0
define i32 @multi_use(i32 %x, ptr %out) {
  %a = and i32 %x, 4
  %c = icmp eq i32 %a, 6
  store i1 %c, ptr %out
  %r = zext i1 %c to i32
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: ret <4 x i32> splat (i32 1)
define <4 x i32> @commuted_vector(<4 x i32> %x) {
  %a = and <4 x i32> %x, splat (i32 4)
  %c = icmp ne <4 x i32> splat (i32 1), %a
  %r = zext <4 x i1> %c to <4 x i32>
  ret <4 x i32> %r
}

;--- illegal.ll
define i32 @constant_is_the_bit(i32 %x) {
  %a = and i32 %x, 4
  %c = icmp eq i32 %a, 4
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @two_bits(i32 %x) {
  %a = and i32 %x, 6
  %c = icmp eq i32 %a, 2
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @sign_extended(i32 %x) {
  %a = and i32 %x, 4
  %c = icmp ne i32 %a, 2
  %r = sext i1 %c to i32
  ret i32 %r
}
