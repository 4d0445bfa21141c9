; DEFINE: %{fold} = binop.zext-plus-sext
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @plain(
; CHECK-NEXT: ret i8 0
define i8 @plain(i1 %b) {
  %z = zext i1 %b to i8
  %s = sext i1 %b to i8
  %r = add i8 %z, %s
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: ret <4 x i32> zeroinitializer
define <4 x i32> @commuted_vector(<4 x i1> %b) {
  %z = zext <4 x i1> %b to <4 x i32>
  %s = sext <4 x i1> %b to <4 x i32>
  %r = add <4 x i32> %s, %z
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %z = zext i1 %b to i8
; CHECK-NEXT: store i8 %z, ptr %out, align 1
; CHECK-NEXT: ret i8 0
define i8 @multi_use(i1 %b, ptr %out) {
  %z = zext i1 %b to i8
  store i8 %z, ptr %out
  %s = sext i1 %b to i8
  %r = add i8 %z, %s
  ret i8 %r
}

;--- illegal.ll
define i8 @not_a_boolean(i2 %b) {
  %z = zext i2 %b to i8
  %s = sext i2 %b to i8
  %r = add i8 %z, %s
  ret i8 %r
}

define i8 @different_booleans(i1 %a, i1 %b) {
  %z = zext i1 %a to i8
  %s = sext i1 %b to i8
  %r = add i8 %z, %s
  ret i8 %r
}
