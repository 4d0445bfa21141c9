; DEFINE: %{fold} = cast.select-sign-mask
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @unsigned_test_and_narrower_result(
; CHECK-NEXT: %1 = ashr i32 %x, 31
; CHECK-NEXT: %r = trunc i32 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @unsigned_test_and_narrower_result(i32 %x) {
  %c = icmp ugt i32 %x, 2147483647
  %r = select i1 %c, i8 -1, i8 0
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %r = ashr <4 x i32> %x, splat (i32 31)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x) {
  %c = icmp slt <4 x i32> splat (i32 -1), %x
  %r = select <4 x i1> %c, <4 x i32> zeroinitializer, <4 x i32> splat (i32 -1)
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %c = icmp slt i32 %x, 0
; CHECK-NEXT: store i1 %c, ptr %out, align 1
; CHECK-NEXT: %1 = ashr i32 %x, 31
; CHECK-NEXT: %r = sext i32 %1 to i64
; CHECK-NEXT: ret i64 %r
define i64 @multi_use(i32 %x, ptr %out) {
  %c = icmp slt i32 %x, 0
  store i1 %c, ptr %out
  %r = select i1 %c, i64 -1, i64 0
  ret i64 %r
}

;--- illegal.ll
define i32 @not_the_sign(i32 %x) {
  %c = icmp slt i32 %x, 1
  %r = select i1 %c, i32 -1, i32 0
  ret i32 %r
}

define i32 @arms_do_not_match(i32 %x) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, i32 0, i32 -1
  ret i32 %r
}

define <4 x i32> @scalar_condition(i32 %x) {
  %c = icmp slt i32 %x, 0
  %r = select i1 %c, <4 x i32> splat (i32 -1), <4 x i32> zeroinitializer
  ret <4 x i32> %r
}
