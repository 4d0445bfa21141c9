; DEFINE: %{fold} = vector.widen-subvector-load
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @commuted(
; CHECK-NEXT: %r = load <4 x i32>, ptr %p, align 8
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted(ptr dereferenceable(16) %p) {
  %v = load <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> poison, <2 x i32> %v, <4 x i32> <i32 2, i32 3, i32 poison, i32 poison>
  ret <4 x i32> %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %r = load <4 x i32>, ptr %p, align 8
; CHECK-NEXT: %v = load <2 x i32>, ptr %p, align 8
; CHECK-NEXT: store <2 x i32> %v, ptr %out, align 8
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use(ptr dereferenceable(16) %p, ptr %out) {
  %v = load <2 x i32>, ptr %p, align 8
  store <2 x i32> %v, ptr %out
  %r = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @too_few_bytes(ptr dereferenceable(15) %p) {
  %v = load <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  ret <4 x i32> %r
}

define <4 x i32> @permutes(ptr dereferenceable(16) %p) {
  %v = load <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 1, i32 0, i32 poison, i32 poison>
  ret <4 x i32> %r
}

define <4 x i32> @pads_with_undef(ptr dereferenceable(16) %p) {
  %v = load <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> %v, <2 x i32> undef, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @volatile(ptr dereferenceable(16) %p) {
  %v = load volatile <2 x i32>, ptr %p, align 8
  %r = shufflevector <2 x i32> %v, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  ret <4 x i32> %r
}
