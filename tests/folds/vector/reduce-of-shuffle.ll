; DEFINE: %{fold} = vector.reduce-of-shuffle
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted_operation_between(
; CHECK-NEXT: %1 = sub <4 x i32> splat (i32 5), %x
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %1)
; CHECK-NEXT: ret i32 %r
define i32 @commuted_operation_between(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = sub <4 x i32> splat (i32 5), %s
  %r = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %t)
  ret i32 %r
}

; CHECK-LABEL: @two_sources(
; CHECK-NEXT: %1 = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %1)
; CHECK-NEXT: ret i32 %r
define i32 @two_sources(<4 x i32> %x, <4 x i32> %y) {
  %s = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 5, i32 0, i32 4, i32 1>
  %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %s)
  ret i32 %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
; CHECK-NEXT: store <4 x i32> %s, ptr %out, align 16
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %x)
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(<4 x i32> %x, ptr %out) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  store <4 x i32> %s, ptr %out
  %r = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %s)
  ret i32 %r
}

;--- illegal.ll
define i32 @already_sorted(<4 x i32> %x, <4 x i32> %y) {
  %s = shufflevector <4 x i32> %x, <4 x i32> %y, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %s)
  ret i32 %r
}

define i32 @operand_is_no_splat(<4 x i32> %x) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %t = and <4 x i32> %s, <i32 1, i32 2, i32 4, i32 8>
  %r = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %t)
  ret i32 %r
}

define i32 @two_shuffles(<4 x i32> %x, <4 x i32> %y) {
  %s = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %u = shufflevector <4 x i32> %y, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %t = and <4 x i32> %s, %u
  %r = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %t)
  ret i32 %r
}

define float @floats(<4 x float> %x) {
  %s = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %r = call float @llvm.vector.reduce.fadd.v4f32(float -0.0, <4 x float> %s)
  ret float %r
}
