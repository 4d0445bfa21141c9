; DEFINE: %{fold} = cast.into-select
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_and_drops_flags(
; CHECK-NEXT: %1 = trunc i32 %x to i8
; CHECK-NEXT: %r = select i1 %c, i8 44, i8 %1
; CHECK-NEXT: ret i8 %r
define i8 @commuted_and_drops_flags(i1 %c, i32 %x) {
  %s = select i1 %c, i32 300, i32 %x
  %r = trunc nuw i32 %s to i8
  ret i8 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %1 = zext <4 x i8> %x to <4 x i32>
; CHECK-NEXT: %r = select <4 x i1> %c, <4 x i32> %1, <4 x i32> splat (i32 247)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c, <4 x i8> %x) {
  %s = select <4 x i1> %c, <4 x i8> %x, <4 x i8> splat (i8 -9)
  %r = zext <4 x i8> %s to <4 x i32>
  ret <4 x i32> %r
}

; CHECK-LABEL: @scalar_condition_allows_any_bitcast(
; CHECK-NEXT: %1 = bitcast <4 x i8> %x to i32
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 16843009
; CHECK-NEXT: ret i32 %r
define i32 @scalar_condition_allows_any_bitcast(i1 %c, <4 x i8> %x) {
  %s = select i1 %c, <4 x i8> %x, <4 x i8> splat (i8 1)
  %r = bitcast <4 x i8> %s to i32
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = select i1 %c, i8 %x, i8 -9
; CHECK-NEXT: store i8 %s, ptr %out, align 1
; CHECK-NEXT: %1 = sext i8 %x to i32
; CHECK-NEXT: %r = select i1 %c, i32 %1, i32 -9
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i8 %x, ptr %out) {
  %s = select i1 %c, i8 %x, i8 -9
  store i8 %s, ptr %out
  %r = sext i8 %s to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @no_constant_arm(i1 %c, i8 %x, i8 %y) {
  %s = select i1 %c, i8 %x, i8 %y
  %r = sext i8 %s to i32
  ret i32 %r
}

define <2 x i64> @changes_the_lane_count(<4 x i1> %c, <4 x i32> %x) {
  %s = select <4 x i1> %c, <4 x i32> %x, <4 x i32> splat (i32 1)
  %r = bitcast <4 x i32> %s to <2 x i64>
  ret <2 x i64> %r
}
