; DEFINE: %{fold} = vector.reduce-add-cmp-zero
; RUN: split-file %s %t
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @just_enough_sign_bits(
; CHECK-NEXT: %v = lshr <4 x i8> %x, splat (i8 3)
; CHECK-NEXT: %1 = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %v)
; CHECK-NEXT: %r = icmp ne i8 %1, 0
; CHECK-NEXT: ret i1 %r
define i1 @just_enough_sign_bits(<4 x i8> %x) {
  %v = lshr <4 x i8> %x, splat (i8 3)
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp ne i8 %s, 0
  ret i1 %r
}

; CHECK-LABEL: @commuted_signed(
; CHECK-NEXT: %v = sext <4 x i1> %m to <4 x i8>
; CHECK-NEXT: %1 = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %v)
; CHECK-NEXT: %r = icmp slt i8 %1, 0
; CHECK-NEXT: ret i1 %r
define i1 @commuted_signed(<4 x i1> %m) {
  %v = sext <4 x i1> %m to <4 x i8>
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp sgt i8 0, %s
  ret i1 %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %v = zext <4 x i1> %m to <4 x i8>
; CHECK-NEXT: %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
; CHECK-NEXT: store i8 %s, ptr %out, align 1
; CHECK-NEXT: %1 = call i8 @llvm.vector.reduce.or.v4i8(<4 x i8> %v)
; CHECK-NEXT: %r = icmp eq i8 %1, 0
; CHECK-NEXT: ret i1 %r
define i1 @multi_use(<4 x i1> %m, ptr %out) {
  %v = zext <4 x i1> %m to <4 x i8>
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  store i8 %s, ptr %out
  %r = icmp eq i8 %s, 0
  ret i1 %r
}

;--- illegal.ll
define i1 @sum_may_wrap(<4 x i8> %x) {
  %v = lshr <4 x i8> %x, splat (i8 1)
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp eq i8 %s, 0
  ret i1 %r
}

define i1 @signed_needs_one_more(<4 x i8> %x) {
  %v = lshr <4 x i8> %x, splat (i8 3)
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp sgt i8 %s, 0
  ret i1 %r
}

define i1 @mixed_signs(<4 x i8> %x) {
  %v = ashr <4 x i8> %x, splat (i8 6)
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp eq i8 %s, 0
  ret i1 %r
}

define i1 @not_zero(<4 x i1> %m) {
  %v = zext <4 x i1> %m to <4 x i8>
  %s = call i8 @llvm.vector.reduce.add.v4i8(<4 x i8> %v)
  %r = icmp eq i8 %s, 1
  ret i1 %r
}
