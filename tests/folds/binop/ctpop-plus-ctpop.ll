; DEFINE: %{fold} = binop.ctpop-plus-ctpop
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @plain(
; CHECK-NEXT: %a = and i8 %x, 15
; CHECK-NEXT: %b = shl i8 %y, 4
; CHECK-NEXT: %1 = or i8 %a, %b
; CHECK-NEXT: %r = call i8 @llvm.ctpop.i8(i8 %1)
; CHECK-NEXT: ret i8 %r
define i8 @plain(i8 %x, i8 %y) {
  %a = and i8 %x, 15
  %b = shl i8 %y, 4
  %p = call i8 @llvm.ctpop.i8(i8 %a)
  %q = call i8 @llvm.ctpop.i8(i8 %b)
  %r = add i8 %p, %q
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %a = and <4 x i8> %x, splat (i8 15)
; CHECK-NEXT: %b = shl <4 x i8> %y, splat (i8 4)
; CHECK-NEXT: %1 = or <4 x i8> %b, %a
; CHECK-NEXT: %r = call <4 x i8> @llvm.ctpop.v4i8(<4 x i8> %1)
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @commuted_vector(<4 x i8> %x, <4 x i8> %y) {
  %a = and <4 x i8> %x, splat (i8 15)
  %b = shl <4 x i8> %y, splat (i8 4)
  %p = call <4 x i8> @llvm.ctpop.v4i8(<4 x i8> %a)
  %q = call <4 x i8> @llvm.ctpop.v4i8(<4 x i8> %b)
  %r = add <4 x i8> %q, %p
  ret <4 x i8> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = and i8 %x, 15
; CHECK-NEXT: %b = shl i8 %y, 4
; CHECK-NEXT: %p = call i8 @llvm.ctpop.i8(i8 %a)
; CHECK-NEXT: store i8 %p, ptr %out, align 1
; CHECK-NEXT: %q = call i8 @llvm.ctpop.i8(i8 %b)
; CHECK-NEXT: store i8 %q, ptr %out, align 1
; CHECK-NEXT: %1 = or i8 %a, %b
; CHECK-NEXT: %r = call i8 @llvm.ctpop.i8(i8 %1)
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, i8 %y, ptr %out) {
  %a = and i8 %x, 15
  %b = shl i8 %y, 4
  %p = call i8 @llvm.ctpop.i8(i8 %a)
  store i8 %p, ptr %out
  %q = call i8 @llvm.ctpop.i8(i8 %b)
  store i8 %q, ptr %out
  %r = add i8 %p, %q
  ret i8 %r
}

;--- illegal.ll
define i8 @common_bit(i8 %x, i8 %y) {
  %a = and i8 %x, 31
  %b = shl i8 %y, 4
  %p = call i8 @llvm.ctpop.i8(i8 %a)
  %q = call i8 @llvm.ctpop.i8(i8 %b)
  %r = add i8 %p, %q
  ret i8 %r
}
