; DEFINE: %{fold} = vector.shuffle-to-identity
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted_with_a_constant(
; CHECK-NEXT: %r = sub nuw <4 x i32> <i32 4, i32 3, i32 2, i32 1>, %x
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_with_a_constant(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = sub nuw <4 x i32> <i32 1, i32 2, i32 3, i32 4>, %s
  %r = shufflevector <4 x i32> poison, <4 x i32> %t, <4 x i32> <i32 7, i32 6, i32 5, i32 4>
  ret <4 x i32> %r
}

; CHECK-LABEL: @halves_keep_common_flags(
; CHECK-NEXT: %r = zext <4 x i8> %x to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @halves_keep_common_flags(<4 x i8> %x) {
  %l = shufflevector <4 x i8> %x, <4 x i8> poison, <2 x i32> <i32 0, i32 1>
  %h = shufflevector <4 x i8> %x, <4 x i8> poison, <2 x i32> <i32 2, i32 3>
  %a = zext nneg <2 x i8> %l to <2 x i32>
  %b = zext <2 x i8> %h to <2 x i32>
  %r = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

; CHECK-LABEL: @concatenated_leaves(
; CHECK-NEXT: %1 = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: %r = call <4 x i32> @llvm.abs.v4i32(<4 x i32> %1, i1 false)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @concatenated_leaves(<2 x i32> %x, <2 x i32> %y) {
  %a = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %x, i1 false)
  %b = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %y, i1 false)
  %r = shufflevector <2 x i32> %a, <2 x i32> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
; CHECK-NEXT: %t = xor <4 x i32> %s, splat (i32 9)
; CHECK-NEXT: store <4 x i32> %t, ptr %out, align 16
; CHECK-NEXT: %r = xor <4 x i32> %x, splat (i32 9)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use(<4 x i32> %x, ptr %out) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = xor <4 x i32> %s, splat (i32 9)
  store <4 x i32> %t, ptr %out
  %r = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @shuffles_do_not_cancel(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = xor <4 x i32> %s, splat (i32 9)
  %r = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  ret <4 x i32> %r
}

define <4 x i32> @different_operations(<4 x i32> %x) {
  %a = add <4 x i32> %x, splat (i32 9)
  %b = xor <4 x i32> %x, splat (i32 9)
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x i32> %r
}

define <2 x i32> @different_scalar_arguments(<2 x i32> %x) {
  %a = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %x, i1 true)
  %b = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %x, i1 false)
  %r = shufflevector <2 x i32> %a, <2 x i32> %b, <2 x i32> <i32 0, i32 3>
  ret <2 x i32> %r
}

define <4 x i32> @division(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = udiv <4 x i32> splat (i32 9), %s
  %r = shufflevector <4 x i32> %t, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 poison>
  ret <4 x i32> %r
}

define <4 x i32> @round_trip_spreads_poison(<4 x i32> %x) {
  %w = bitcast <4 x i32> %x to <2 x i64>
  %t = bitcast <2 x i64> %w to <4 x i32>
  %a = xor <4 x i32> %t, splat (i32 9)
  %b = xor <4 x i32> %x, splat (i32 9)
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x i32> %r
}

define <6 x i32> @three_slices(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
  %s = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t = shufflevector <2 x i32> %z, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %a = xor <4 x i32> %s, splat (i32 9)
  %b = xor <4 x i32> %t, splat (i32 9)
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  ret <6 x i32> %r
}

define <4 x float> @shared_node_chooses_a_nan(<4 x float> %x, ptr %out) {
  %s = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = fadd <4 x float> %s, splat (float 1.0)
  store <4 x float> %t, ptr %out
  %r = shufflevector <4 x float> %t, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x float> %r
}
