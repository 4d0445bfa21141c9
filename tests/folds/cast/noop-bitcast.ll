; DEFINE: %{fold} = cast.noop-bitcast
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
declare i32 @fetch(i32)
declare void @record(i32, ...)

; CHECK-LABEL: @multi_use_vector(
; CHECK-NEXT: store <4 x i32> %x, ptr %out, align 16
; CHECK-NEXT: ret <4 x i32> %x
define <4 x i32> @multi_use_vector(<4 x i32> %x, ptr %out) {
  %r = bitcast <4 x i32> %x to <4 x i32>
  store <4 x i32> %r, ptr %out
  ret <4 x i32> %r
}

; CHECK-LABEL: @callee(
; CHECK-NEXT: %r = call i32 @fetch(i32 %x)
; CHECK-NEXT: ret i32 %r
define i32 @callee(i32 %x) {
  %f = bitcast ptr @fetch to ptr
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @variadic_argument(
; CHECK-NEXT: call void (i32, ...) @record(i32 5, ptr %p)
; CHECK-NEXT: ret void
define void @variadic_argument(ptr %p) {
  %q = bitcast ptr %p to ptr
  call void (i32, ...) @record(i32 5, ptr %q)
  ret void
}

;--- illegal.ll
declare i32 @fetch(i32)
declare void @record(i32, ...)

define void @variadic_float_as_integer(double %d) {
  %i = bitcast double %d to i64
  call void (i32, ...) @record(i32 5, i64 %i)
  ret void
}

define float @result_as_float(i32 %x) {
  %i = call i32 @fetch(i32 %x)
  %r = bitcast i32 %i to float
  ret float %r
}
