; DEFINE: %{fold} = vector.bitcast-shuffle
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @two_sources(
; CHECK-NEXT: %1 = bitcast <2 x i64> %x to <4 x i32>
; CHECK-NEXT: %2 = bitcast <2 x i64> %y to <4 x i32>
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> %2, <4 x i32> <i32 6, i32 7, i32 poison, i32 poison>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @two_sources(<2 x i64> %x, <2 x i64> %y) {
  %s = shufflevector <2 x i64> %x, <2 x i64> %y, <2 x i32> <i32 3, i32 poison>
  %r = bitcast <2 x i64> %s to <4 x i32>
  ret <4 x i32> %r
}

; CHECK-LABEL: @commuted_to_wider_lanes(
; CHECK-NEXT: %1 = bitcast <4 x i32> %x to <2 x i64>
; CHECK-NEXT: %r = shufflevector <2 x i64> poison, <2 x i64> %1, <2 x i32> <i32 3, i32 2>
; CHECK-NEXT: ret <2 x i64> %r
define <2 x i64> @commuted_to_wider_lanes(<4 x i32> %x) {
  %s = shufflevector <4 x i32> poison, <4 x i32> %x, <4 x i32> <i32 6, i32 7, i32 4, i32 5>
  %r = bitcast <4 x i32> %s to <2 x i64>
  ret <2 x i64> %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
; CHECK-NEXT: store <4 x i32> %s, ptr %out, align 16
; CHECK-NEXT: %1 = bitcast <4 x i32> %x to <4 x float>
; CHECK-NEXT: %r = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
; CHECK-NEXT: ret <4 x float> %r
define <4 x float> @multi_use(<4 x i32> %x, ptr %out) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  store <4 x i32> %s, ptr %out
  %r = bitcast <4 x i32> %s to <4 x float>
  ret <4 x float> %r
}

;--- illegal.ll
define <2 x i64> @unaligned_groups(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 1>
  %r = bitcast <4 x i32> %s to <2 x i64>
  ret <2 x i64> %r
}

define <1 x i64> @source_is_no_whole_number_of_lanes(<3 x i32> %x) {
  %s = shufflevector <3 x i32> %x, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %r = bitcast <2 x i32> %s to <1 x i64>
  ret <1 x i64> %r
}

define <4 x i24> @sizes_do_not_divide(<3 x i32> %x) {
  %s = shufflevector <3 x i32> %x, <3 x i32> poison, <3 x i32> <i32 2, i32 1, i32 0>
  %r = bitcast <3 x i32> %s to <4 x i24>
  ret <4 x i24> %r
}

define i64 @to_a_scalar(<2 x i32> %x) {
  %s = shufflevector <2 x i32> %x, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %r = bitcast <2 x i32> %s to i64
  ret i64 %r
}

define <vscale x 2 x i64> @scalable(<vscale x 4 x i32> %x) {
  %s = shufflevector <vscale x 4 x i32> %x, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %r = bitcast <vscale x 4 x i32> %s to <vscale x 2 x i64>
  ret <vscale x 2 x i64> %r
}
