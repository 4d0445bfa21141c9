; DEFINE: %{fold} = cast.eval-zext
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @wide_mask(
; CHECK-NEXT: %1 = add i128 %x, 5
; CHECK-NEXT: %r = and i128 %1, 4722366482869645213695
; CHECK-NEXT: ret i128 %r
define i128 @wide_mask(i128 %x) {
  %a = trunc i128 %x to i72
  %m = add nuw i72 %a, 5
  %r = zext i72 %m to i128
  ret i128 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = xor <4 x i32> splat (i32 255), %x
; CHECK-NEXT: %r = and <4 x i32> %1, splat (i32 255)
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x) {
  %a = trunc <4 x i32> %x to <4 x i8>
  %m = xor <4 x i8> splat (i8 -1), %a
  %r = zext <4 x i8> %m to <4 x i32>
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = trunc i32 %x to i8
; CHECK-NEXT: %m = or i8 %a, 1
; CHECK-NEXT: store i8 %m, ptr %out, align 1
; CHECK-NEXT: %1 = or i32 %x, 1
; CHECK-NEXT: %r = and i32 %1, 255
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i32 %x, ptr %out) {
  %a = trunc i32 %x to i8
  %m = or i8 %a, 1
  store i8 %m, ptr %out
  %r = zext i8 %m to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @no_leaf_has_the_wide_type(i16 %x) {
  %a = trunc i16 %x to i8
  %m = or i8 %a, 1
  %r = zext i8 %m to i32
  ret i32 %r
}
