; DEFINE: %{fold} = cast.cast-of-cast
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @sext_of_zext(
; CHECK-NEXT: %r = zext i8 %x to i64
; CHECK-NEXT: ret i64 %r
define i64 @sext_of_zext(i8 %x) {
  %a = zext i8 %x to i32
  %r = sext i32 %a to i64
  ret i64 %r
}

; CHECK-LABEL: @trunc_above_the_source(
; CHECK-NEXT: %r = sext i8 %x to i16
; CHECK-NEXT: ret i16 %r
define i16 @trunc_above_the_source(i8 %x) {
  %a = sext i8 %x to i32
  %r = trunc nuw i32 %a to i16
  ret i16 %r
}

; CHECK-LABEL: @trunc_to_the_source(
; CHECK-NEXT: ret i8 %x
define i8 @trunc_to_the_source(i8 %x) {
  %a = zext i8 %x to i32
  %r = trunc i32 %a to i8
  ret i8 %r
}

; CHECK-LABEL: @vector_truncs(
; CHECK-NEXT: %r = trunc <4 x i64> %x to <4 x i8>
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @vector_truncs(<4 x i64> %x) {
  %a = trunc nsw <4 x i64> %x to <4 x i32>
  %r = trunc <4 x i32> %a to <4 x i8>
  ret <4 x i8> %r
}

; CHECK-LABEL: @multi_use_bitcasts(
; CHECK-NEXT: %a = bitcast double %x to i64
; CHECK-NEXT: store i64 %a, ptr %out, align 4
; CHECK-NEXT: %r = bitcast double %x to <2 x i32>
; CHECK-NEXT: ret <2 x i32> %r
define <2 x i32> @multi_use_bitcasts(double %x, ptr %out) {
  %a = bitcast double %x to i64
  store i64 %a, ptr %out
  %r = bitcast i64 %a to <2 x i32>
  ret <2 x i32> %r
}

;--- illegal.ll
define i64 @zext_of_sext(i8 %x) {
  %a = sext i8 %x to i32
  %r = zext i32 %a to i64
  ret i64 %r
}

define i32 @extension_of_trunc(i32 %x) {
  %a = trunc i32 %x to i8
  %r = zext i8 %a to i32
  ret i32 %r
}

define ptr @round_trip_loses_provenance(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = inttoptr i64 %a to ptr
  ret ptr %r
}
