; DEFINE: %{fold} = vector.shrink-load
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted_multi_use(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 16
; CHECK-NEXT: %a = shufflevector <4 x i32> %1, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
; CHECK-NEXT: store <2 x i32> %a, ptr %out, align 8
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 2, i32 0, i32 poison, i32 1>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_multi_use(ptr %p, ptr %out) {
  %v = load <8 x i32>, ptr %p, align 16
  %a = shufflevector <8 x i32> %v, <8 x i32> poison, <2 x i32> <i32 1, i32 0>
  store <2 x i32> %a, ptr %out
  %r = shufflevector <8 x i32> poison, <8 x i32> %v, <4 x i32> <i32 10, i32 8, i32 poison, i32 9>
  ret <4 x i32> %r
}

; CHECK-LABEL: @undef_lanes_are_renumbered(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 16
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> undef, <4 x i32> <i32 1, i32 4, i32 0, i32 4>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @undef_lanes_are_renumbered(ptr %p) {
  %v = load <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> undef, <4 x i32> <i32 1, i32 15, i32 0, i32 8>
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @reads_the_upper_half(ptr %p) {
  %v = load <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  ret <4 x i32> %r
}

define <2 x i32> @already_one_register(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %r
}

define <4 x i32> @other_user(ptr %p, ptr %out) {
  %v = load <8 x i32>, ptr %p, align 16
  store <8 x i32> %v, ptr %out
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <4 x i32> <i32 1, i32 0, i32 1, i32 0>
  ret <4 x i32> %r
}

define <4 x i32> @other_operand(ptr %p, <8 x i32> %x) {
  %v = load <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> %x, <4 x i32> <i32 1, i32 0, i32 1, i32 15>
  ret <4 x i32> %r
}

define <4 x i32> @volatile(ptr %p) {
  %v = load volatile <8 x i32>, ptr %p, align 16
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <4 x i32> <i32 1, i32 0, i32 1, i32 0>
  ret <4 x i32> %r
}
