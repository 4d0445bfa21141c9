; DEFINE: %{fold} = cast.select-one-zero
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %r = zext i1 %c to i8
; CHECK-NEXT: store i8 %r, ptr %out, align 1
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i1 %c, ptr %out) {
  %r = select i1 %c, i8 1, i8 0
  store i8 %r, ptr %out
  ret i8 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %r = zext <4 x i1> %c to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c) {
  %r = select <4 x i1> %c, <4 x i32> splat (i32 1), <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @scalar_condition(i1 %c) {
  %r = select i1 %c, <4 x i32> splat (i32 1), <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

define i1 @boolean_result(i1 %c) {
  %r = select i1 %c, i1 true, i1 false
  ret i1 %r
}

define i8 @commuted_arms(i1 %c) {
  %r = select i1 %c, i8 0, i8 1
  ret i8 %r
}
