; DEFINE: %{fold} = cast.phi-of-casts
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @vector_keeps_common_flags(
; CHECK:      entry:
; CHECK-NEXT: br i1 %c, label %side, label %join
; CHECK:      side:
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %0 = phi <4 x i8> [ %x, %entry ], [ %y, %side ]
; CHECK-NEXT: %r = zext <4 x i8> %0 to <4 x i32>
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @vector_keeps_common_flags(i1 %c, <4 x i8> %x, <4 x i8> %y) {
entry:
  %a = zext nneg <4 x i8> %x to <4 x i32>
  br i1 %c, label %side, label %join
side:
  %b = zext <4 x i8> %y to <4 x i32>
  br label %join
join:
  %r = phi <4 x i32> [ %a, %entry ], [ %b, %side ]
  ret <4 x i32> %r
}

;--- costly.ll
; CHECK-LABEL: @multi_use(
; CHECK:      entry:
; CHECK-NEXT: %a = sext i8 %x to i32
; CHECK-NEXT: store i32 %a, ptr %out, align 4
; CHECK-NEXT: br i1 %c, label %side, label %join
; CHECK:      side:
; CHECK-NEXT: %b = sext i8 %y to i32
; CHECK-NEXT: store i32 %b, ptr %out, align 4
; CHECK-NEXT: br label %join
; CHECK:      join:
; CHECK-NEXT: %0 = phi i8 [ %y, %side ], [ %x, %entry ]
; CHECK-NEXT: %r = sext i8 %0 to i32
; CHECK-NEXT: ret i32 %r
define i32 @multi_use(i1 %c, i8 %x, i8 %y, ptr %out) {
entry:
  %a = sext i8 %x to i32
  store i32 %a, ptr %out
  br i1 %c, label %side, label %join
side:
  %b = sext i8 %y to i32
  store i32 %b, ptr %out
  br label %join
join:
  %r = phi i32 [ %b, %side ], [ %a, %entry ]
  ret i32 %r
}

;--- illegal.ll
declare void @may_throw()
declare i32 @__CxxFrameHandler3(...)

define i32 @different_opcodes(i1 %c, i8 %x) {
entry:
  %a = sext i8 %x to i32
  br i1 %c, label %side, label %join
side:
  %b = zext i8 %x to i32
  br label %join
join:
  %r = phi i32 [ %a, %entry ], [ %b, %side ]
  ret i32 %r
}

define i32 @different_sources(i1 %c, i8 %x, i16 %y) {
entry:
  %a = sext i8 %x to i32
  br i1 %c, label %side, label %join
side:
  %b = sext i16 %y to i32
  br label %join
join:
  %r = phi i32 [ %a, %entry ], [ %b, %side ]
  ret i32 %r
}

define i32 @no_insertion_point(i8 %x, i8 %y) personality ptr @__CxxFrameHandler3 {
entry:
  %a = sext i8 %x to i32
  %b = sext i8 %y to i32
  invoke void @may_throw() to label %again unwind label %dispatch
again:
  invoke void @may_throw() to label %done unwind label %dispatch
dispatch:
  %r = phi i32 [ %a, %entry ], [ %b, %again ]
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch []
  catchret from %pad to label %caught
caught:
  ret i32 %r
done:
  ret i32 0
}
