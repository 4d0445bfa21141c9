; DEFINE: %{fold} = cast.eq-of-casts
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = sext i8 %x to i32
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: %r = icmp ne i8 %x, %y
; CHECK-NEXT: ret i1 %r
define i1 @multi_use(i8 %x, i8 %y, ptr %out) {
  %a = sext i8 %x to i32
  store i32 %a, ptr %out
  %b = sext i8 %y to i32
  %r = icmp ne i32 %a, %b
  ret i1 %r
}

; CHECK-LABEL: @commuted_vector_constant(
; CHECK-NEXT: %r = icmp eq <4 x i8> %x, splat (i8 -56)
; CHECK-NEXT: ret <4 x i1> %r
define <4 x i1> @commuted_vector_constant(<4 x i8> %x) {
  %a = zext <4 x i8> %x to <4 x i32>
  %r = icmp eq <4 x i32> splat (i32 200), %a
  ret <4 x i1> %r
}

; CHECK-LABEL: @null_address(
; CHECK-NEXT: %r = icmp eq ptr %p, null
; CHECK-NEXT: ret i1 %r
define i1 @null_address(ptr %p) {
  %a = ptrtoint ptr %p to i64
  %r = icmp eq i64 %a, 0
  ret i1 %r
}

; CHECK-LABEL: @lossless_truncs(
; CHECK-NEXT: %r = icmp eq i32 %x, %y
; CHECK-NEXT: ret i1 %r
define i1 @lossless_truncs(i32 %x, i32 %y) {
  %a = trunc nsw i32 %x to i8
  %b = trunc nsw i32 %y to i8
  %r = icmp eq i8 %a, %b
  ret i1 %r
}

;--- illegal.ll
define i1 @constant_out_of_reach(i8 %x) {
  %a = sext i8 %x to i32
  %r = icmp eq i32 %a, 200
  ret i1 %r
}

define i1 @lossy_address(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i32
  %b = ptrtoint ptr %q to i32
  %r = icmp eq i32 %a, %b
  ret i1 %r
}

define i1 @truncs_lossless_in_different_ways(i32 %x, i32 %y) {
  %a = trunc nuw i32 %x to i8
  %b = trunc nsw i32 %y to i8
  %r = icmp eq i8 %a, %b
  ret i1 %r
}

define i1 @floats(float %x, float %y) {
  %a = bitcast float %x to i32
  %b = bitcast float %y to i32
  %r = icmp eq i32 %a, %b
  ret i1 %r
}

define i1 @different_lane_counts(<4 x i8> %x, <4 x i8> %y) {
  %a = bitcast <4 x i8> %x to i32
  %b = bitcast <4 x i8> %y to i32
  %r = icmp eq i32 %a, %b
  ret i1 %r
}

define i1 @different_sources(i8 %x, i16 %y) {
  %a = zext i8 %x to i32
  %b = zext i16 %y to i32
  %r = icmp eq i32 %a, %b
  ret i1 %r
}

define i1 @not_an_equality(i8 %x, i8 %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %r = icmp slt i32 %a, %b
  ret i1 %r
}
