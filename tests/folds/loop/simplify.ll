; DEFINE: %{fold} = loop.simplify
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @two_entries_and_a_shared_exit(
; CHECK:      entry:
; CHECK-NEXT: br i1 %c, label %head.preheader, label %side
; CHECK:      side:
; CHECK-NEXT: br i1 %skip, label %done, label %head.preheader
; CHECK:      head.preheader:
; CHECK-NEXT: %i.ph = phi i32 [ 5, %side ], [ 0, %entry ]
; CHECK-NEXT: br label %head
; CHECK:      head:
; CHECK-NEXT: %i = phi i32 [ %next, %head ], [ %i.ph, %head.preheader ]
; CHECK-NEXT: %next = add i32 %i, 1
; CHECK-NEXT: %more = icmp ult i32 %next, %n
; CHECK-NEXT: br i1 %more, label %head, label %done.loopexit
; CHECK:      done.loopexit:
; CHECK-NEXT: br label %done
; CHECK:      done:
; CHECK-NEXT: %r = phi i32 [ -1, %side ], [ %i, %done.loopexit ]
; CHECK-NEXT: ret i32 %r
define i32 @two_entries_and_a_shared_exit(i1 %c, i1 %skip, i32 %n) {
entry:
  br i1 %c, label %head, label %side
side:
  br i1 %skip, label %done, label %head
head:
  %i = phi i32 [ 0, %entry ], [ 5, %side ], [ %next, %head ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %head, label %done
done:
  %r = phi i32 [ -1, %side ], [ %i, %head ]
  ret i32 %r
}

; CHECK-LABEL: @two_latches_with_a_vector(
; CHECK:      entry:
; CHECK-NEXT: br label %head
; CHECK:      head:
; CHECK-NEXT: %r = phi <4 x i32> [ %x, %entry ], [ %r.be, %head.backedge ]
; CHECK-NEXT: %a = add <4 x i32> %r, splat (i32 1)
; CHECK-NEXT: br i1 %c, label %head.backedge, label %body
; CHECK:      head.backedge:
; CHECK-NEXT: %r.be = phi <4 x i32> [ %a, %head ], [ %b, %body ]
; CHECK-NEXT: br label %head
; CHECK:      body:
; CHECK-NEXT: %b = add <4 x i32> %r, splat (i32 3)
; CHECK-NEXT: br i1 %d, label %done, label %head.backedge
; CHECK:      done:
; CHECK-NEXT: ret <4 x i32> %r
define <4 x i32> @two_latches_with_a_vector(<4 x i32> %x, i1 %c, i1 %d) {
entry:
  br label %head
head:
  %r = phi <4 x i32> [ %x, %entry ], [ %a, %head ], [ %b, %body ]
  %a = add <4 x i32> %r, splat (i32 1)
  br i1 %c, label %head, label %body
body:
  %b = add <4 x i32> %r, splat (i32 3)
  br i1 %d, label %done, label %head
done:
  ret <4 x i32> %r
}

;--- illegal.ll
define void @already_simplified(i1 %c) {
entry:
  br label %head
head:
  br i1 %c, label %head, label %done
done:
  ret void
}

define void @indirect_entry(ptr %target, i1 %c) {
entry:
  indirectbr ptr %target, [label %head, label %other]
head:
  br i1 %c, label %head, label %done
done:
  ret void
other:
  ret void
}
