; DEFINE: %{fold} = cast.byte-permute
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @overwritten_and_missing_lanes(
; CHECK-NEXT: %1 = shufflevector <4 x i8> %v, <4 x i8> poison, <4 x i32> <i32 poison, i32 0, i32 poison, i32 poison>
; CHECK-NEXT: %r = bitcast <4 x i8> %1 to i32
; CHECK-NEXT: ret i32 %r
define i32 @overwritten_and_missing_lanes(<4 x i8> %v) {
  %a = extractelement <4 x i8> %v, i64 3
  %b = extractelement <4 x i8> %v, i64 0
  %i = insertelement <4 x i8> poison, i8 %a, i64 1
  %j = insertelement <4 x i8> %i, i8 %b, i64 1
  %r = bitcast <4 x i8> %j to i32
  ret i32 %r
}

; CHECK-LABEL: @swap_in_place(
; CHECK-NEXT: %v = bitcast i32 %x to <4 x i8>
; CHECK-NEXT: %1 = shufflevector <4 x i8> %v, <4 x i8> poison, <4 x i32> <i32 3, i32 1, i32 2, i32 0>
; CHECK-NEXT: %r = bitcast <4 x i8> %1 to i32
; CHECK-NEXT: ret i32 %r
define i32 @swap_in_place(i32 %x) {
  %v = bitcast i32 %x to <4 x i8>
  %a = extractelement <4 x i8> %v, i64 3
  %b = extractelement <4 x i8> %v, i64 0
  %i = insertelement <4 x i8> %v, i8 %a, i64 0
  %j = insertelement <4 x i8> %i, i8 %b, i64 3
  %r = bitcast <4 x i8> %j to i32
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = extractelement <4 x i8> %v, i64 3
; CHECK-NEXT: %i = insertelement <4 x i8> %v, i8 %a, i64 0
; CHECK-NEXT: store <4 x i8> %i, ptr %out, align 4
; CHECK-NEXT: %1 = shufflevector <4 x i8> %v, <4 x i8> poison, <4 x i32> <i32 3, i32 1, i32 2, i32 3>
; CHECK-NEXT: %r = bitcast <4 x i8> %1 to i32
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(<4 x i8> %v, ptr %out) {
  %a = extractelement <4 x i8> %v, i64 3
  %i = insertelement <4 x i8> %v, i8 %a, i64 0
  store <4 x i8> %i, ptr %out
  %r = bitcast <4 x i8> %i to i32
  ret i32 %r
}

;--- illegal.ll
define i32 @variable_index(<4 x i8> %v, i64 %k) {
  %a = extractelement <4 x i8> %v, i64 %k
  %i = insertelement <4 x i8> %v, i8 %a, i64 0
  %r = bitcast <4 x i8> %i to i32
  ret i32 %r
}

define i32 @two_sources(<4 x i8> %v, <4 x i8> %w) {
  %a = extractelement <4 x i8> %v, i64 3
  %b = extractelement <4 x i8> %w, i64 0
  %i = insertelement <4 x i8> poison, i8 %a, i64 0
  %j = insertelement <4 x i8> %i, i8 %b, i64 3
  %r = bitcast <4 x i8> %j to i32
  ret i32 %r
}

define i32 @undef_base(<4 x i8> %v) {
  %a = extractelement <4 x i8> %v, i64 3
  %i = insertelement <4 x i8> undef, i8 %a, i64 0
  %r = bitcast <4 x i8> %i to i32
  ret i32 %r
}
