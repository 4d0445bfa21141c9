; DEFINE: %{fold} = vector.load-insert
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @plain(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 16
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @plain(ptr align 16 dereferenceable(16) %p) {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

; CHECK-LABEL: @lane_of_a_vector_load(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 4
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @lane_of_a_vector_load(ptr dereferenceable(16) %p) {
  %v = load <2 x i32>, ptr %p, align 4
  %s = extractelement <2 x i32> %v, i64 0
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

;--- costly.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @offset(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 4
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @offset(ptr dereferenceable(16) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %s = load i32, ptr %q, align 16
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use_and_a_store_between(
; CHECK-NEXT: %1 = load <4 x i32>, ptr %p, align 4
; CHECK-NEXT: %r = shufflevector <4 x i32> %1, <4 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
; CHECK-NEXT: %s = load i32, ptr %p, align 4
; CHECK-NEXT: store i32 %s, ptr %out, align 4
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use_and_a_store_between(ptr dereferenceable(16) %p, ptr %out) {
  %s = load i32, ptr %p, align 4
  store i32 %s, ptr %out
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

;--- illegal.ll
define <4 x i32> @too_few_bytes(ptr dereferenceable(12) %p) {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @volatile(ptr dereferenceable(16) %p) {
  %s = load volatile i32, ptr %p, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @undef_base(ptr dereferenceable(16) %p) {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> undef, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i1> @part_of_a_byte(ptr dereferenceable(16) %p) {
  %s = load i1, ptr %p, align 4
  %r = insertelement <4 x i1> poison, i1 %s, i64 0
  ret <4 x i1> %r
}

define <4 x i32> @sanitized(ptr dereferenceable(16) %p) sanitize_address {
  %s = load i32, ptr %p, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @noalias_and_a_write(ptr noalias dereferenceable(16) %p, ptr %out) {
  %s = load i32, ptr %p, align 4
  store i32 %s, ptr %out
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @offset_inside_a_lane(ptr dereferenceable(16) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 6
  %s = load i32, ptr %q, align 1
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @offset_past_the_vector(ptr dereferenceable(20) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 16
  %s = load i32, ptr %q, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @negative_offset(ptr dereferenceable(16) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 -4
  %s = load i32, ptr %q, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}

define <4 x i32> @offset_not_inbounds(ptr dereferenceable(16) %p) {
  %q = getelementptr i8, ptr %p, i64 4
  %s = load i32, ptr %q, align 4
  %r = insertelement <4 x i32> poison, i32 %s, i64 0
  ret <4 x i32> %r
}
