; DEFINE: %{fold} = vector.shuffle-chain-to-reduce
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted_sum_of_a_sum(
; CHECK-NEXT: %v = add <4 x i32> %x, %y
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
; CHECK-NEXT: ret i32 %r
define i32 @commuted_sum_of_a_sum(<4 x i32> %x, <4 x i32> %y) {
  %v = add <4 x i32> %x, %y
  %s = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  %a = add nsw <4 x i32> %s, %v
  %t = shufflevector <4 x i32> %a, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %b = add <4 x i32> %t, %a
  %r = extractelement <4 x i32> %b, i64 0
  ret i32 %r
}

; CHECK-LABEL: @maximum_may_count_a_lane_twice(
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.umax.v3i32(<3 x i32> %x)
; CHECK-NEXT: ret i32 %r
define i32 @maximum_may_count_a_lane_twice(<3 x i32> %x) {
  %s = shufflevector <3 x i32> %x, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 poison>
  %a = call <3 x i32> @llvm.umax.v3i32(<3 x i32> %x, <3 x i32> %s)
  %t = shufflevector <3 x i32> %a, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %b = call <3 x i32> @llvm.umax.v3i32(<3 x i32> %a, <3 x i32> %t)
  %r = extractelement <3 x i32> %b, i64 0
  ret i32 %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @floats_with_reassoc(
; CHECK-NEXT: %r = call reassoc half @llvm.vector.reduce.fadd.v2f16(half 0xH8000, <2 x half> %x)
; CHECK-NEXT: ret half %r
define half @floats_with_reassoc(<2 x half> %x) {
  %s = shufflevector <2 x half> %x, <2 x half> poison, <2 x i32> <i32 1, i32 poison>
  %a = fadd reassoc <2 x half> %x, %s
  %r = extractelement <2 x half> %a, i64 0
  ret half %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = shufflevector <2 x i32> %x, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
; CHECK-NEXT: %a = xor <2 x i32> %x, %s
; CHECK-NEXT: store <2 x i32> %a, ptr %out, align 8
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.xor.v2i32(<2 x i32> %x)
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(<2 x i32> %x, ptr %out) {
  %s = shufflevector <2 x i32> %x, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %a = xor <2 x i32> %x, %s
  store <2 x i32> %a, ptr %out
  %r = extractelement <2 x i32> %a, i64 1
  ret i32 %r
}

;--- illegal.ll
define i32 @sum_counts_a_lane_twice(<3 x i32> %x) {
  %s = shufflevector <3 x i32> %x, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 poison>
  %a = add <3 x i32> %x, %s
  %t = shufflevector <3 x i32> %a, <3 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %b = add <3 x i32> %a, %t
  %r = extractelement <3 x i32> %b, i64 0
  ret i32 %r
}

define i32 @misses_lanes(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %a = or <4 x i32> %x, %s
  %r = extractelement <4 x i32> %a, i64 0
  ret i32 %r
}

define i32 @mixed_operators(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  %a = or <4 x i32> %x, %s
  %t = shufflevector <4 x i32> %a, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %b = and <4 x i32> %a, %t
  %r = extractelement <4 x i32> %b, i64 0
  ret i32 %r
}

define half @floats_in_order(<2 x half> %x) {
  %s = shufflevector <2 x half> %x, <2 x half> poison, <2 x i32> <i32 1, i32 poison>
  %a = fadd <2 x half> %x, %s
  %r = extractelement <2 x half> %a, i64 0
  ret half %r
}
