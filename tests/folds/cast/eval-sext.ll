; DEFINE: %{fold} = cast.eval-sext
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @sum(
; CHECK-NEXT: %1 = add i32 %x, %y
; CHECK-NEXT: %2 = trunc i32 %1 to i8
; CHECK-NEXT: %r = sext i8 %2 to i32
; CHECK-NEXT: ret i32 %r
define i32 @sum(i32 %x, i32 %y) {
  %a = trunc i32 %x to i8
  %b = trunc i32 %y to i8
  %m = add nsw i8 %a, %b
  %r = sext i8 %m to i32
  ret i32 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = and <4 x i32> splat (i32 253), %x
; CHECK-NEXT: %2 = trunc <4 x i32> %1 to <4 x i8>
; CHECK-NEXT: %r = sext <4 x i8> %2 to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x) {
  %a = trunc <4 x i32> %x to <4 x i8>
  %m = and <4 x i8> splat (i8 -3), %a
  %r = sext <4 x i8> %m to <4 x i32>
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = trunc i32 %x to i8
; CHECK-NEXT: %m = or i8 %a, 1
; CHECK-NEXT: store i8 %m, ptr %out, align 1
; CHECK-NEXT: %1 = or i32 %x, 1
; CHECK-NEXT: %2 = trunc i32 %1 to i8
; CHECK-NEXT: %r = sext i8 %2 to i32
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i32 %x, ptr %out) {
  %a = trunc i32 %x to i8
  %m = or i8 %a, 1
  store i8 %m, ptr %out
  %r = sext i8 %m to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @no_leaf_has_the_wide_type(i4 %x) {
  %a = zext i4 %x to i8
  %m = sub i8 %a, 1
  %r = sext i8 %m to i32
  ret i32 %r
}
