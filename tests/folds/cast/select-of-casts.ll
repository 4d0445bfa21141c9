; DEFINE: %{fold} = cast.select-of-casts
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @keeps_common_flags(
; CHECK-NEXT: %1 = select i1 %c, i32 %x, i32 %y
; CHECK-NEXT: %r = trunc nsw i32 %1 to i8
; CHECK-NEXT: ret i8 %r
define i8 @keeps_common_flags(i1 %c, i32 %x, i32 %y) {
  %a = trunc nuw nsw i32 %x to i8
  %b = trunc nsw i32 %y to i8
  %r = select i1 %c, i8 %a, i8 %b
  ret i8 %r
}

; CHECK-LABEL: @commuted_vector(
; CHECK-NEXT: %1 = select <4 x i1> %c, <4 x i8> %y, <4 x i8> %x
; CHECK-NEXT: %r = sext <4 x i8> %1 to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @commuted_vector(<4 x i1> %c, <4 x i8> %x, <4 x i8> %y) {
  %a = sext <4 x i8> %x to <4 x i32>
  %b = sext <4 x i8> %y to <4 x i32>
  %r = select <4 x i1> %c, <4 x i32> %b, <4 x i32> %a
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = zext i8 %x to i32
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %b = zext i8 %y to i32
; CHECK-NEXT: store i32 %b, ptr %out, align 4
; CHECK-NEXT: %1 = select i1 %c, i8 %x, i8 %y
; CHECK-NEXT: %r = zext i8 %1 to i32
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i8 %x, i8 %y, ptr %out) {
  %a = zext i8 %x to i32
  store i32 %a, ptr %out
  %b = zext i8 %y to i32
  store i32 %b, ptr %out
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

;--- illegal.ll
define i32 @different_opcodes(i1 %c, i8 %x, i8 %y) {
  %a = zext i8 %x to i32
  %b = sext i8 %y to i32
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

define i32 @different_sources(i1 %c, i8 %x, i16 %y) {
  %a = zext i8 %x to i32
  %b = zext i16 %y to i32
  %r = select i1 %c, i32 %a, i32 %b
  ret i32 %r
}

define <4 x i32> @changes_the_lane_count(<4 x i1> %c, <2 x i64> %x, <2 x i64> %y) {
  %a = bitcast <2 x i64> %x to <4 x i32>
  %b = bitcast <2 x i64> %y to <4 x i32>
  %r = select <4 x i1> %c, <4 x i32> %a, <4 x i32> %b
  ret <4 x i32> %r
}
