; DEFINE: %{fold} = vector.load-extract
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %a = load i8, ptr %p, align 16
; CHECK-NEXT: %1 = getelementptr inbounds i8, ptr %p, i64 3
; CHECK-NEXT: %b = load i8, ptr %1, align 1
; CHECK-NEXT: %r = sub i8 %b, %a
; CHECK-NEXT: ret i8 %r
define i8 @multi_use(ptr noundef %p) {
  %v = load <4 x i8>, ptr %p, align 16
  %a = extractelement <4 x i8> %v, i64 0
  %b = extractelement <4 x i8> %v, i64 3
  %r = sub i8 %b, %a
  ret i8 %r
}

; CHECK-LABEL: @narrow_index(
; CHECK-NEXT: %1 = freeze i2 %i
; CHECK-NEXT: %2 = zext i2 %1 to i64
; CHECK-NEXT: %3 = getelementptr inbounds i8, ptr %p, i64 %2
; CHECK-NEXT: %r = load i8, ptr %3, align 1
; CHECK-NEXT: ret i8 %r
define i8 @narrow_index(ptr noundef %p, i2 %i) {
  %v = load <4 x i8>, ptr %p, align 16
  %r = extractelement <4 x i8> %v, i2 %i
  ret i8 %r
}

; CHECK-LABEL: @remainder_of_a_frozen_index(
; CHECK-NEXT: %1 = freeze i8 %i
; CHECK-NEXT: %2 = urem i8 %1, 3
; CHECK-NEXT: %3 = zext i8 %2 to i64
; CHECK-NEXT: %4 = getelementptr inbounds i8, ptr %p, i64 %3
; CHECK-NEXT: %r = load i8, ptr %4, align 1
; CHECK-NEXT: ret i8 %r
define i8 @remainder_of_a_frozen_index(ptr noundef %p, i8 %i) {
  %v = load <4 x i8>, ptr %p, align 16
  %k = urem i8 %i, 3
  %r = extractelement <4 x i8> %v, i8 %k
  ret i8 %r
}

;--- illegal.ll
target datalayout = "p1:8:8"
declare void @free(ptr)

define i32 @other_user(ptr %p, ptr %out) {
  %v = load <4 x i32>, ptr %p, align 16
  %r = extractelement <4 x i32> %v, i64 1
  store <4 x i32> %v, ptr %out
  ret i32 %r
}

define i32 @freed_between(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 16
  call void @free(ptr %p)
  %r = extractelement <4 x i32> %v, i64 1
  ret i32 %r
}

define i32 @volatile(ptr %p) {
  %v = load volatile <4 x i32>, ptr %p, align 16
  %r = extractelement <4 x i32> %v, i64 1
  ret i32 %r
}

define i32 @other_block(ptr %p) {
entry:
  %v = load <4 x i32>, ptr %p, align 16
  br label %next
next:
  %r = extractelement <4 x i32> %v, i64 1
  ret i32 %r
}

define i32 @unbounded_index(ptr %p, i64 noundef %i) {
  %v = load <4 x i32>, ptr %p, align 16
  %r = extractelement <4 x i32> %v, i64 %i
  ret i32 %r
}

define i32 @offset_overflows_the_index_type(ptr addrspace(1) %p) {
  %v = load <64 x i32>, ptr addrspace(1) %p, align 4
  %r = extractelement <64 x i32> %v, i64 40
  ret i32 %r
}
