; DEFINE: %{fold} = vector.binop-of-reductions
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @difference_drops_flags(
; CHECK-NEXT: %1 = sub <4 x i8> %x, %y
; CHECK-NEXT: %r = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %1)
; CHECK-NEXT: ret i8 %r
define i8 @difference_drops_flags(<4 x i8> %x, <4 x i8> %y) {
  %a = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %x)
  %b = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %y)
  %r = sub nsw i8 %a, %b
  ret i8 %r
}

; CHECK-LABEL: @commuted_keeps_disjoint(
; CHECK-NEXT: %1 = or disjoint <4 x i8> %y, %x
; CHECK-NEXT: %r = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %1)
; CHECK-NEXT: ret i8 %r
define i8 @commuted_keeps_disjoint(<4 x i8> %x, <4 x i8> %y) {
  %a = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %x)
  %b = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %y)
  %r = or disjoint i8 %b, %a
  ret i8 %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %x)
; CHECK-NEXT: store i8 %a, ptr %out, align 1
; CHECK-NEXT: %b = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %y)
; CHECK-NEXT: %1 = and <4 x i8> %x, %y
; CHECK-NEXT: %r = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %1)
; CHECK-NEXT: store i8 %b, ptr %out, align 1
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(<4 x i8> %x, <4 x i8> %y, ptr %out) {
  %a = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %x)
  store i8 %a, ptr %out
  %b = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %y)
  %r = and i8 %a, %b
  store i8 %b, ptr %out
  ret i8 %r
}

;--- illegal.ll
define i8 @other_operator(<4 x i8> %x, <4 x i8> %y) {
  %a = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %x)
  %b = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %y)
  %r = xor i8 %a, %b
  ret i8 %r
}

define i32 @different_types(<4 x i32> %x, <2 x i32> %y) {
  %a = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %x)
  %b = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %y)
  %r = add i32 %a, %b
  ret i32 %r
}

define float @floats(<4 x float> %x, <4 x float> %y) {
  %a = call float @llvm.vector.reduce.fadd.v4f32(float -0.0, <4 x float> %x)
  %b = call float @llvm.vector.reduce.fadd.v4f32(float -0.0, <4 x float> %y)
  %r = fadd float %a, %b
  ret float %r
}
