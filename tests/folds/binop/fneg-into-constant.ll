; DEFINE: %{fold} = binop.fneg-into-constant
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @product(
; CHECK-NEXT: %r = fmul half %x, 0xHC400
; CHECK-NEXT: ret half %r
define half @product(half %x) {
  %m = fmul half %x, 4.0
  %r = fneg half %m
  ret half %r
}

; CHECK-LABEL: @commuted_quotient(
; CHECK-NEXT: %r = fdiv nnan half 0xHC400, %x
; CHECK-NEXT: ret half %r
define half @commuted_quotient(half %x) {
  %m = fdiv nnan half 4.0, %x
  %r = fneg half %m
  ret half %r
}

; CHECK-LABEL: @sum_with_nsz(
; CHECK-NEXT: %r = fsub half 0xHC400, %x
; CHECK-NEXT: ret half %r
define half @sum_with_nsz(half %x) {
  %m = fadd half %x, 4.0
  %r = fneg nsz half %m
  ret half %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %r = fmul nnan <2 x half> %x, <half 0xHC400, half 0xH3C00>
; CHECK-NEXT: ret <2 x half> %r
define <2 x half> @vector(<2 x half> %x) {
  %m = fmul nnan <2 x half> %x, <half 4.0, half -1.0>
  %r = fneg <2 x half> %m
  ret <2 x half> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %m = fmul nnan half %x, 0xH4400
; CHECK-NEXT: store half %m, ptr %out, align 2
; CHECK-NEXT: %r = fmul nnan half %x, 0xHC400
; CHECK-NEXT: ret half %r
define half @multi_use(half %x, ptr %out) {
  %m = fmul nnan half %x, 4.0
  store half %m, ptr %out
  %r = fneg half %m
  ret half %r
}

;--- illegal.ll
define half @sum_without_nsz(half %x) {
  %m = fadd half %x, 4.0
  %r = fneg half %m
  ret half %r
}

define half @shared_product_chooses_a_nan(half %x, ptr %out) {
  %m = fmul half %x, 4.0
  store half %m, ptr %out
  %r = fneg half %m
  ret half %r
}

define float @flushes_denormals(float %x) "denormal-fp-math"="positive-zero" {
  %m = fmul float %x, 0.5
  %r = fneg float %m
  ret float %r
}
