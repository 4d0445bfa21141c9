; DEFINE: %{fold} = vector.scalarize-op
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted(
; CHECK-NEXT: %1 = sub nsw i32 10, %x
; CHECK-NEXT: %r = insertelement <4 x i32> <i32 9, i32 8, i32 7, i32 6>, i32 %1, i64 1
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted(i32 %x) {
  %v = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %x, i64 1
  %r = sub nsw <4 x i32> splat (i32 10), %v
  ret <4 x i32> %r
}

; CHECK-LABEL: @zero_divisor_in_the_replaced_lane(
; CHECK-NEXT: %1 = udiv i8 12, %x
; CHECK-NEXT: %r = insertelement <4 x i8> <i8 12, i8 12, i8 4, i8 3>, i8 %1, i64 1
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @zero_divisor_in_the_replaced_lane(i8 %x) {
  %v = insertelement <4 x i8> <i8 1, i8 0, i8 3, i8 4>, i8 %x, i64 1
  %r = udiv <4 x i8> splat (i8 12), %v
  ret <4 x i8> %r
}

; CHECK-LABEL: @compare(
; CHECK-NEXT: %1 = icmp ult i32 %x, %y
; CHECK-NEXT: %r = insertelement <4 x i1> <i1 true, i1 true, i1 false, i1 false>, i1 %1, i64 0
; CHECK-NEXT: ret <4 x i1> %r
define <4 x i1> @compare(i32 %x, i32 %y) {
  %a = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %x, i64 0
  %b = insertelement <4 x i32> splat (i32 3), i32 %y, i64 0
  %r = icmp ult <4 x i32> %a, %b
  ret <4 x i1> %r
}

; CHECK-LABEL: @negation(
; CHECK-NEXT: %1 = fneg float %x
; CHECK-NEXT: %r = insertelement <4 x float> splat (float -2.000000e+00), float %1, i64 0
; CHECK-NEXT: ret <4 x float> %r
define <4 x float> @negation(float %x) {
  %v = insertelement <4 x float> splat (float 2.0), float %x, i64 0
  %r = fneg <4 x float> %v
  ret <4 x float> %r
}

; CHECK-LABEL: @scalar_argument(
; CHECK-NEXT: %1 = call i32 @llvm.abs.i32(i32 %x, i1 true)
; CHECK-NEXT: %r = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %1, i64 2
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @scalar_argument(i32 %x) {
  %v = insertelement <4 x i32> <i32 -1, i32 2, i32 -3, i32 4>, i32 %x, i64 2
  %r = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %v, i1 true)
  ret <4 x i32> %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %v = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %x, i64 1
; CHECK-NEXT: store <4 x i32> %v, ptr %out, align 16
; CHECK-NEXT: %1 = add i32 %x, 1
; CHECK-NEXT: %r = insertelement <4 x i32> <i32 2, i32 3, i32 4, i32 5>, i32 %1, i64 1
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use(i32 %x, ptr %out) {
  %v = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %x, i64 1
  store <4 x i32> %v, ptr %out
  %r = add <4 x i32> %v, splat (i32 1)
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @different_lanes(i32 %x, i32 %y) {
  %a = insertelement <4 x i32> splat (i32 1), i32 %x, i64 0
  %b = insertelement <4 x i32> splat (i32 3), i32 %y, i64 1
  %r = add <4 x i32> %a, %b
  ret <4 x i32> %r
}

define <4 x i32> @variable_index(i32 %x, i64 %i) {
  %v = insertelement <4 x i32> splat (i32 1), i32 %x, i64 %i
  %r = add <4 x i32> %v, splat (i32 3)
  ret <4 x i32> %r
}

define <4 x i32> @index_out_of_range(i32 %x) {
  %v = insertelement <4 x i32> splat (i32 1), i32 %x, i64 4
  %r = add <4 x i32> %v, splat (i32 3)
  ret <4 x i32> %r
}

define <4 x i32> @variable_base(<4 x i32> %base, i32 %x) {
  %v = insertelement <4 x i32> %base, i32 %x, i64 0
  %r = add <4 x i32> %v, splat (i32 3)
  ret <4 x i32> %r
}

define <4 x i32> @moves_lanes(i32 %x) {
  %v = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %x, i64 0
  %r = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %v)
  ret <4 x i32> %r
}
