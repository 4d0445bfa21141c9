; DEFINE: %{fold} = loop.lcssa
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @multi_use_vector_with_two_exits(
; CHECK:      entry:
; CHECK-NEXT: br label %head
; CHECK:      head:
; CHECK-NEXT: %v = phi <4 x i32> [ %x, %entry ], [ %next, %latch ]
; CHECK-NEXT: %next = add <4 x i32> %v, splat (i32 1)
; CHECK-NEXT: br i1 %c, label %early, label %latch
; CHECK:      latch:
; CHECK-NEXT: br i1 %d, label %head, label %done
; CHECK:      early:
; CHECK-NEXT: %next.lcssa = phi <4 x i32> [ %next, %head ]
; CHECK-NEXT: ret <4 x i32> %next.lcssa
; CHECK:      done:
; CHECK-NEXT: %next.lcssa1 = phi <4 x i32> [ %next, %latch ]
; CHECK-NEXT: %r = mul <4 x i32> %next.lcssa1, %next.lcssa1
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @multi_use_vector_with_two_exits(<4 x i32> %x, i1 %c, i1 %d) {
entry:
  br label %head
head:
  %v = phi <4 x i32> [ %x, %entry ], [ %next, %latch ]
  %next = add <4 x i32> %v, splat (i32 1)
  br i1 %c, label %early, label %latch
latch:
  br i1 %d, label %head, label %done
early:
  ret <4 x i32> %next
done:
  %r = mul <4 x i32> %next, %next
  ret <4 x i32> %r
}

;--- illegal.ll
define i32 @already_in_form(i1 %c) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 1
  br i1 %c, label %head, label %done
done:
  %r = phi i32 [ %next, %head ]
  ret i32 %r
}

define void @token(i1 %c) {
entry:
  br label %head
head:
  %t = call token @llvm.call.preallocated.setup(i32 0)
  br i1 %c, label %head, label %done
done:
  call void @llvm.call.preallocated.teardown(token %t)
  ret void
}
