; DEFINE: %{fold} = cast.select-zero-one
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @inverts_its_compare(
; CHECK-NEXT: %1 = icmp uge i8 %x, 9
; CHECK-NEXT: %r = zext i1 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @inverts_its_compare(i8 %x) {
  %c = icmp ult i8 %x, 9
  %r = select i1 %c, i8 0, i8 1
  ret i8 %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %c = icmp ult i8 %x, 9
; CHECK-NEXT: store i1 %c, ptr %out, align 1
; CHECK-NEXT: %1 = xor i1 %c, true
; CHECK-NEXT: %r = zext i1 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(i8 %x, ptr %out) {
  %c = icmp ult i8 %x, 9
  store i1 %c, ptr %out
  %r = select i1 %c, i8 0, i8 1
  ret i8 %r
}

; CHECK-LABEL: @vector(
; CHECK-NEXT: %1 = xor <4 x i1> %c, splat (i1 true)
; CHECK-NEXT: %r = zext <4 x i1> %1 to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector(<4 x i1> %c) {
  %r = select <4 x i1> %c, <4 x i32> zeroinitializer, <4 x i32> splat (i32 1)
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @scalar_condition(i1 %c) {
  %r = select i1 %c, <4 x i32> zeroinitializer, <4 x i32> splat (i32 1)
  ret <4 x i32> %r
}

define i1 @boolean_result(i1 %c) {
  %r = select i1 %c, i1 false, i1 true
  ret i1 %r
}

define i8 @commuted_arms(i1 %c) {
  %r = select i1 %c, i8 1, i8 0
  ret i8 %r
}
