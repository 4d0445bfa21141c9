; DEFINE: %{fold} = vector.load-bitcast
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
target triple = "x86_64-unknown-linux-gnu"

; CHECK-LABEL: @multi_use(
; CHECK-NEXT: %r = load double, ptr %p, align 4
; CHECK-NEXT: store double %r, ptr %out, align 8
; CHECK-NEXT: ret double %r
define double @multi_use(ptr %p, ptr %out) {
  %v = load <2 x i32>, ptr %p, align 4
  %a = bitcast <2 x i32> %v to double
  store double %a, ptr %out
  %r = bitcast <2 x i32> %v to double
  ret double %r
}

;--- illegal.ll
define i64 @two_types(ptr %p, ptr %out) {
  %v = load <2 x i32>, ptr %p, align 4
  %a = bitcast <2 x i32> %v to double
  store double %a, ptr %out
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define i64 @other_user(ptr %p, ptr %out) {
  %v = load <2 x i32>, ptr %p, align 4
  store <2 x i32> %v, ptr %out
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define i64 @volatile(ptr %p) {
  %v = load volatile <2 x i32>, ptr %p, align 4
  %r = bitcast <2 x i32> %v to i64
  ret i64 %r
}

define <2 x i64> @to_a_vector(ptr %p) {
  %v = load <4 x i32>, ptr %p, align 4
  %r = bitcast <4 x i32> %v to <2 x i64>
  ret <2 x i64> %r
}

define i4 @part_of_a_byte(ptr %p) {
  %v = load <4 x i1>, ptr %p, align 1
  %r = bitcast <4 x i1> %v to i4
  ret i4 %r
}
