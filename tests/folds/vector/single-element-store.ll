; DEFINE: %{fold} = vector.single-element-store
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @better_alignment_of_the_two(
; CHECK-NEXT: %1 = getelementptr inbounds i8, ptr %p, i64 2
; CHECK-NEXT: store i8 %x, ptr %1, align 2
; CHECK-NEXT: ret void
define void @better_alignment_of_the_two(ptr noundef %p, i8 %x) {
  %v = load <4 x i8>, ptr %p, align 16
  %w = insertelement <4 x i8> %v, i8 %x, i64 2
  store <4 x i8> %w, ptr %p, align 1
  ret void
}

; CHECK-LABEL: @past_a_store_that_cannot_alias(
; CHECK-NEXT: store i8 %x, ptr %out, align 1
; CHECK-NEXT: %1 = getelementptr inbounds i8, ptr %p, i64 1
; CHECK-NEXT: store i8 %x, ptr %1, align 1
; CHECK-NEXT: ret void
define void @past_a_store_that_cannot_alias(ptr noalias noundef %p, i8 %x, ptr %out) {
  %v = load <4 x i8>, ptr %p, align 16
  store i8 %x, ptr %out
  %w = insertelement <4 x i8> %v, i8 %x, i64 1
  store <4 x i8> %w, ptr %p, align 16
  ret void
}

; CHECK-LABEL: @commuted_mask_of_a_frozen_index(
; CHECK-NEXT: %1 = freeze i8 %i
; CHECK-NEXT: %2 = and i8 %1, 3
; CHECK-NEXT: %3 = zext i8 %2 to i64
; CHECK-NEXT: %4 = getelementptr inbounds i8, ptr %p, i64 %3
; CHECK-NEXT: store i8 %x, ptr %4, align 1
; CHECK-NEXT: ret void
define void @commuted_mask_of_a_frozen_index(ptr noundef %p, i8 %x, i8 %i) {
  %k = and i8 3, %i
  %v = load <4 x i8>, ptr %p, align 16
  %w = insertelement <4 x i8> %v, i8 %x, i8 %k
  store <4 x i8> %w, ptr %p, align 16
  ret void
}

; CHECK-LABEL: @packed_lanes(
; CHECK-NEXT: %1 = getelementptr inbounds [3 x i8], ptr %p, i64 1
; CHECK-NEXT: store i24 %x, ptr %1, align 1
; CHECK-NEXT: ret void
define void @packed_lanes(ptr noundef %p, i24 %x) {
  %v = load <2 x i24>, ptr %p, align 4
  %w = insertelement <2 x i24> %v, i24 %x, i64 1
  store <2 x i24> %w, ptr %p, align 4
  ret void
}

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %v = load <4 x i8>, ptr %p, align 16
; CHECK-NEXT: %r = insertelement <4 x i8> %v, i8 %x, i64 3
; CHECK-NEXT: %1 = getelementptr inbounds i8, ptr %p, i64 3
; CHECK-NEXT: store i8 %x, ptr %1, align 1
; CHECK-NEXT: ret <4 x i8> %r
define <4 x i8> @multi_use(ptr noundef %p, i8 %x) {
  %v = load <4 x i8>, ptr %p, align 16
  %r = insertelement <4 x i8> %v, i8 %x, i64 3
  store <4 x i8> %r, ptr %p, align 16
  ret <4 x i8> %r
}

;--- illegal.ll
define void @may_be_overwritten(ptr %p, i32 %x, ptr %out) {
  %v = load <4 x i32>, ptr %p, align 16
  store i32 %x, ptr %out
  %w = insertelement <4 x i32> %v, i32 %x, i64 1
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @other_address(ptr %p, ptr %q, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 1
  store <4 x i32> %w, ptr %q, align 16
  ret void
}

define void @volatile(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 1
  store volatile <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @other_block(ptr %p, i32 %x) {
entry:
  %v = load <4 x i32>, ptr %p, align 16
  br label %next
next:
  %w = insertelement <4 x i32> %v, i32 %x, i64 1
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @part_of_a_byte(ptr %p, i1 %x) {
  %v = load <8 x i1>, ptr %p, align 1
  %w = insertelement <8 x i1> %v, i1 %x, i64 1
  store <8 x i1> %w, ptr %p, align 1
  ret void
}

define void @index_out_of_range(ptr %p, i32 %x) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 4
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @mask_too_wide(ptr %p, i32 %x, i64 %i) {
  %k = and i64 %i, 7
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 %k
  store <4 x i32> %w, ptr %p, align 16
  ret void
}

define void @index_may_be_poison(ptr %p, i32 %x, i64 range(i64 0, 4) %i) {
  %v = load <4 x i32>, ptr %p, align 16
  %w = insertelement <4 x i32> %v, i32 %x, i64 %i
  store <4 x i32> %w, ptr %p, align 16
  ret void
}
