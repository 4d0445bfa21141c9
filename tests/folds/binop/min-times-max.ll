; DEFINE: %{fold} = binop.min-times-max
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @keeps_flags(
; CHECK-NEXT: %r = mul nsw i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @keeps_flags(i8 %a, i8 %b) {
  %l = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  %h = call i8 @llvm.smax.i8(i8 %a, i8 %b)
  %r = mul nsw i8 %l, %h
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector_sum(
; CHECK-NEXT: %r = add <4 x i8> %b, %a
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @commuted_vector_sum(<4 x i8> %a, <4 x i8> %b) {
  %l = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %a, <4 x i8> %b)
  %h = call <4 x i8> @llvm.umax.v4i8(<4 x i8> %b, <4 x i8> %a)
  %r = add <4 x i8> %h, %l
  ret <4 x i8> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %l = call i8 @llvm.umin.i8(i8 %a, i8 %b)
; CHECK-NEXT: store i8 %l, ptr %out, align 1
; CHECK-NEXT: %r = mul i8 %a, %b
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %a, i8 %b, ptr %out) {
  %l = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  store i8 %l, ptr %out
  %h = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  %r = mul i8 %l, %h
  ret i8 %r
}

;--- illegal.ll
define i8 @mixed_signedness(i8 %a, i8 %b) {
  %l = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  %h = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  %r = mul i8 %l, %h
  ret i8 %r
}

define i8 @not_commutative(i8 %a, i8 %b) {
  %l = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  %h = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  %r = sub i8 %l, %h
  ret i8 %r
}

define i8 @different_operands(i8 %a, i8 %b, i8 %c) {
  %l = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  %h = call i8 @llvm.umax.i8(i8 %a, i8 %c)
  %r = mul i8 %l, %h
  ret i8 %r
}
