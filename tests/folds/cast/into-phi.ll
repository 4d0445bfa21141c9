; DEFINE: %{fold} = cast.into-phi
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_vector(
; CHECK:      entry:
; CHECK-NEXT: %0 = bitcast <4 x i32> %x to <4 x float>
; CHECK-NEXT: br i1 %c, label %side, label %join
; CHECK:      side:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = phi <4 x float> [ zeroinitializer, %side ], [ %0, %entry ]
; CHECK-NEXT: ret <4 x float> %r
define <4 x float> @commuted_vector(i1 %c, <4 x i32> %x) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi <4 x i32> [ zeroinitializer, %side ], [ %x, %entry ]
  %r = bitcast <4 x i32> %p to <4 x float>
  ret <4 x float> %r
}

; CHECK-LABEL: @two_edges_from_one_block(
; CHECK:      entry:
; CHECK-NEXT: %0 = sext i8 %x to i32
; CHECK-NEXT: switch i8 %k, label %side [
; CHECK-NEXT: i8 0, label %join
; CHECK-NEXT: i8 1, label %join
; CHECK-NEXT: ]
; CHECK:      side:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = phi i32 [ %0, %entry ], [ %0, %entry ], [ -1, %side ]
; CHECK-NEXT: ret i32 %r
define i32 @two_edges_from_one_block(i8 %k, i8 %x) {
entry:
  switch i8 %k, label %side [ i8 0, label %join i8 1, label %join ]
side:
  br label %join
join:
  %p = phi i8 [ %x, %entry ], [ %x, %entry ], [ -1, %side ]
  %r = sext i8 %p to i32
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK:      entry:
; CHECK-NEXT: br i1 %c, label %side, label %join
; CHECK:      side:
; CHECK-NEXT: %0 = zext i8 %x to i32
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %r = phi i32 [ %0, %side ], [ 254, %entry ]
; CHECK-NEXT: %p = phi i8 [ %x, %side ], [ -2, %entry ]
; CHECK-NEXT: store i8 %p, ptr %out, align 1
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i8 %x, ptr %out) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i8 [ %x, %side ], [ -2, %entry ]
  store i8 %p, ptr %out
  %r = zext i8 %p to i32
  ret i32 %r
}

;--- illegal.ll
declare i8 @may_throw()
declare i32 @personality(...)

define i32 @two_variables(i1 %c, i8 %x, i8 %y) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i8 [ %x, %side ], [ %y, %entry ]
  %r = zext i8 %p to i32
  ret i32 %r
}

define i32 @back_edge(i1 %c) {
entry:
  br label %loop
loop:
  %p = phi i8 [ 0, %entry ], [ %next, %loop ]
  %r = zext i8 %p to i32
  %next = add i8 %p, 1
  br i1 %c, label %loop, label %done
done:
  ret i32 %r
}

define i32 @input_is_the_terminator() personality ptr @personality {
entry:
  %x = invoke i8 @may_throw() to label %join unwind label %caught
caught:
  %e = landingpad { ptr, i32 } cleanup
  br label %join
join:
  %p = phi i8 [ %x, %entry ], [ 0, %caught ]
  %r = zext i8 %p to i32
  ret i32 %r
}
