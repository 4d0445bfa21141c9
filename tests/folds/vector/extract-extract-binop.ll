; DEFINE: %{fold} = vector.extract-extract-binop
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @keeps_flags(
; CHECK-NEXT: %1 = add nuw <4 x i32> %x, %y
; CHECK-NEXT: %r = extractelement <4 x i32> %1, i64 1
; CHECK-NEXT: ret i32 %r
define i32 @keeps_flags(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <4 x i32> %y, i64 1
  %r = add nuw i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @commuted_lanes_keep_operand_order(
; CHECK-NEXT: %1 = shufflevector <4 x i32> %x, <4 x i32> poison, <4 x i32> <i32 poison, i32 3, i32 poison, i32 poison>
; CHECK-NEXT: %2 = sub <4 x i32> %1, %y
; CHECK-NEXT: %r = extractelement <4 x i32> %2, i64 1
; CHECK-NEXT: ret i32 %r
define i32 @commuted_lanes_keep_operand_order(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 3
  %b = extractelement <4 x i32> %y, i64 1
  %r = sub i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: @compare(
; CHECK-NEXT: %1 = icmp sgt <4 x i32> %x, %y
; CHECK-NEXT: %r = extractelement <4 x i1> %1, i64 2
; CHECK-NEXT: ret i1 %r
define i1 @compare(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 2
  %b = extractelement <4 x i32> %y, i64 2
  %r = icmp sgt i32 %a, %b
  ret i1 %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = extractelement <4 x i32> %x, i64 1
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %b = extractelement <4 x i32> %y, i64 1
; CHECK-NEXT: %1 = mul <4 x i32> %x, %y
; CHECK-NEXT: %r = extractelement <4 x i32> %1, i64 1
; CHECK-NEXT: store i32 %b, ptr %out, align 4
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(<4 x i32> %x, <4 x i32> %y, ptr %out) {
  %a = extractelement <4 x i32> %x, i64 1
  store i32 %a, ptr %out
  %b = extractelement <4 x i32> %y, i64 1
  %r = mul i32 %a, %b
  store i32 %b, ptr %out
  ret i32 %r
}

;--- illegal.ll
define i32 @division(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <4 x i32> %y, i64 1
  %r = urem i32 %a, %b
  ret i32 %r
}

define i32 @variable_index(<4 x i32> %x, <4 x i32> %y, i64 %i) {
  %a = extractelement <4 x i32> %x, i64 %i
  %b = extractelement <4 x i32> %y, i64 %i
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @index_out_of_range(<4 x i32> %x, <4 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <4 x i32> %y, i64 4
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @different_types(<4 x i32> %x, <2 x i32> %y) {
  %a = extractelement <4 x i32> %x, i64 1
  %b = extractelement <2 x i32> %y, i64 1
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @scalable_lanes_cannot_move(<vscale x 4 x i32> %x, <vscale x 4 x i32> %y) {
  %a = extractelement <vscale x 4 x i32> %x, i64 0
  %b = extractelement <vscale x 4 x i32> %y, i64 1
  %r = add i32 %a, %b
  ret i32 %r
}
