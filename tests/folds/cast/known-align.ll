; DEFINE: %{fold} = cast.known-align
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use_vector(
; CHECK-NEXT: %q = bitcast ptr %p to ptr
; CHECK-NEXT: %r = load <4 x i32>, ptr %q, align 16
; CHECK-NEXT: store <4 x i32> splat (i32 1), ptr %q, align 16
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use_vector(ptr align 16 %p) {
  %q = bitcast ptr %p to ptr
  %r = load <4 x i32>, ptr %q, align 4
  store <4 x i32> splat (i32 1), ptr %q, align 1
  ret <4 x i32> %r
}

; CHECK-LABEL: @stack_slot(
; CHECK-NEXT: %p = alloca i64, align 8
; CHECK-NEXT: store i32 %x, ptr %p, align 8
; CHECK-NEXT: %r = load i32, ptr %p, align 8
; CHECK-NEXT: ret i32 %r
define i32 @stack_slot(i32 %x) {
  %p = alloca i64, align 8
  store i32 %x, ptr %p, align 4
  %r = load i32, ptr %p, align 8
  ret i32 %r
}

;--- illegal.ll
@unaligned = global i64 0

define i32 @offset_in_between(ptr align 16 %p) {
  %q = getelementptr i8, ptr %p, i64 2
  %r = load i32, ptr %q, align 1
  ret i32 %r
}

define i32 @other_address_space(ptr align 16 %p) {
  %q = addrspacecast ptr %p to ptr addrspace(1)
  %r = load i32, ptr addrspace(1) %q, align 1
  ret i32 %r
}

define i32 @already_better(ptr align 2 %p) {
  %r = load i32, ptr %p, align 4
  ret i32 %r
}

define void @only_expected(ptr sret(i32) %p) {
  store i32 0, ptr %p, align 1
  ret void
}

define i32 @only_preferred() {
  %r = load i32, ptr @unaligned, align 1
  ret i32 %r
}
