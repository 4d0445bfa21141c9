; DEFINE: %{fold} = binop.add-to-disjoint-or
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @plain(
; CHECK-NEXT: %a = shl i8 %x, 2
; CHECK-NEXT: %r = or disjoint i8 %a, 3
; CHECK-NEXT: ret i8 %r
define i8 @plain(i8 %x) {
  %a = shl i8 %x, 2
  %r = add nsw i8 %a, 3
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %a = shl <4 x i32> %x, splat (i32 4)
; CHECK-NEXT: %b = and <4 x i32> %y, splat (i32 15)
; CHECK-NEXT: %r = or disjoint <4 x i32> %b, %a
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i32> %x, <4 x i32> %y) {
  %a = shl <4 x i32> %x, splat (i32 4)
  %b = and <4 x i32> %y, splat (i32 15)
  %r = add <4 x i32> %b, %a
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = shl i8 %x, 2
; CHECK-NEXT: store i8 %a, ptr %out, align 1
; CHECK-NEXT: %r = or disjoint i8 %a, 3
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, ptr %out) {
  %a = shl i8 %x, 2
  store i8 %a, ptr %out
  %r = add i8 %a, 3
  ret i8 %r
}

;--- illegal.ll
define i8 @common_bit(i8 %x) {
  %a = shl i8 %x, 2
  %r = add i8 %a, 4
  ret i8 %r
}
