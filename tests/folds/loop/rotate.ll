; DEFINE: %{fold} = loop.rotate
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-costly}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_with_a_vector(
; CHECK:      entry:
; CHECK-NEXT: %stop1 = icmp eq i32 0, %n
; CHECK-NEXT: br i1 %stop1, label %done, label %body.lr.ph
; CHECK:      body.lr.ph:
; CHECK-NEXT: br label %body
; CHECK:      body:
; CHECK-NEXT: %r3 = phi <4 x i32> [ %x, %body.lr.ph ], [ %r.next, %body ]
; CHECK-NEXT: %i2 = phi i32 [ %n, %body.lr.ph ], [ %i.next, %body ]
; CHECK-NEXT: %r.next = shl <4 x i32> %r3, splat (i32 1)
; CHECK-NEXT: %i.next = add i32 %i2, -1
; CHECK-NEXT: %stop = icmp eq i32 0, %i.next
; CHECK-NEXT: br i1 %stop, label %head.done_crit_edge, label %body
; CHECK:      head.done_crit_edge:
; CHECK-NEXT: %split = phi <4 x i32> [ %r.next, %body ]
; CHECK-NEXT: br label %done
; CHECK:      done:
; CHECK-NEXT: %r.lcssa = phi <4 x i32> [ %split, %head.done_crit_edge ], [ %x, %entry ]
; CHECK-NEXT: ret <4 x i32> %r.lcssa
define <4 x i32> @commuted_with_a_vector(<4 x i32> %x, i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ %n, %entry ], [ %i.next, %body ]
  %r = phi <4 x i32> [ %x, %entry ], [ %r.next, %body ]
  %stop = icmp eq i32 0, %i
  br i1 %stop, label %done, label %body
body:
  %r.next = shl <4 x i32> %r, splat (i32 1)
  %i.next = add i32 %i, -1
  br label %head
done:
  ret <4 x i32> %r
}

; CHECK-LABEL: @multi_use_header_with_an_effect(
; CHECK:      entry:
; CHECK-NEXT: store i32 0, ptr %out, align 4
; CHECK-NEXT: %more1 = icmp ult i32 0, %n
; CHECK-NEXT: br i1 %more1, label %body.lr.ph, label %done
; CHECK:      body.lr.ph:
; CHECK-NEXT: br label %body
; CHECK:      body:
; CHECK-NEXT: %r2 = phi i32 [ 0, %body.lr.ph ], [ %next, %body ]
; CHECK-NEXT: %next = add i32 %r2, 1
; CHECK-NEXT: store i32 %next, ptr %out, align 4
; CHECK-NEXT: %more = icmp ult i32 %next, %n
; CHECK-NEXT: br i1 %more, label %body, label %head.done_crit_edge
; CHECK:      head.done_crit_edge:
; CHECK-NEXT: %split = phi i32 [ %next, %body ]
; CHECK-NEXT: br label %done
; CHECK:      done:
; CHECK-NEXT: %r.lcssa = phi i32 [ %split, %head.done_crit_edge ], [ 0, %entry ]
; CHECK-NEXT: ret i32 %r.lcssa
define i32 @multi_use_header_with_an_effect(i32 %n, ptr %out) {
entry:
  br label %head
head:
  %r = phi i32 [ 0, %entry ], [ %next, %body ]
  store i32 %r, ptr %out
  %more = icmp ult i32 %r, %n
  br i1 %more, label %body, label %done
body:
  %next = add i32 %r, 1
  br label %head
done:
  ret i32 %r
}

;--- costly.ll
; CHECK-LABEL: @long_header(
; CHECK:      entry:
; CHECK-NEXT: %more1 = icmp ne i8 0, %n
; CHECK-NEXT: br i1 %more1, label %body.lr.ph, label %done
; CHECK:      body.lr.ph:
; CHECK-NEXT: br label %body
; CHECK:      body:
; CHECK-NEXT: %r2 = phi i8 [ 0, %body.lr.ph ], [ %next, %body ]
; CHECK-NEXT: %next = add i8 %r2, 1
; CHECK-NEXT: %a = xor i8 %next, 1
; CHECK-NEXT: %b = add i8 %a, 2
; CHECK-NEXT: %c = xor i8 %b, 3
; CHECK-NEXT: %d = add i8 %c, 4
; CHECK-NEXT: %e = xor i8 %d, 5
; CHECK-NEXT: %f = add i8 %e, 6
; CHECK-NEXT: %g = xor i8 %f, 7
; CHECK-NEXT: %h = add i8 %g, 8
; CHECK-NEXT: %i = xor i8 %h, 9
; CHECK-NEXT: %j = add i8 %i, 10
; CHECK-NEXT: %k = xor i8 %j, 11
; CHECK-NEXT: %l = add i8 %k, 12
; CHECK-NEXT: %m = xor i8 %l, 13
; CHECK-NEXT: %o = add i8 %m, 14
; CHECK-NEXT: %p = xor i8 %o, 15
; CHECK-NEXT: %more = icmp ne i8 %p, %n
; CHECK-NEXT: br i1 %more, label %body, label %head.done_crit_edge
; CHECK:      head.done_crit_edge:
; CHECK-NEXT: %split = phi i8 [ %next, %body ]
; CHECK-NEXT: br label %done
; CHECK:      done:
; CHECK-NEXT: %r.lcssa = phi i8 [ %split, %head.done_crit_edge ], [ 0, %entry ]
; CHECK-NEXT: ret i8 %r.lcssa
define i8 @long_header(i8 %n) {
entry:
  br label %head
head:
  %r = phi i8 [ 0, %entry ], [ %next, %body ]
  %a = xor i8 %r, 1
  %b = add i8 %a, 2
  %c = xor i8 %b, 3
  %d = add i8 %c, 4
  %e = xor i8 %d, 5
  %f = add i8 %e, 6
  %g = xor i8 %f, 7
  %h = add i8 %g, 8
  %i = xor i8 %h, 9
  %j = add i8 %i, 10
  %k = xor i8 %j, 11
  %l = add i8 %k, 12
  %m = xor i8 %l, 13
  %o = add i8 %m, 14
  %p = xor i8 %o, 15
  %more = icmp ne i8 %p, %n
  br i1 %more, label %body, label %done
body:
  %next = add i8 %r, 1
  br label %head
done:
  ret i8 %r
}

;--- illegal.ll
declare void @barrier()

define void @already_rotated(i1 %c, i1 %d) {
entry:
  br label %head
head:
  br i1 %c, label %latch, label %done
latch:
  br i1 %d, label %head, label %done
done:
  ret void
}

define void @no_preheader(i1 %c, i1 %d) {
entry:
  br i1 %d, label %head, label %other
head:
  br i1 %c, label %latch, label %done
latch:
  br label %head
done:
  ret void
other:
  ret void
}

define void @header_does_not_exit(i1 %c) {
entry:
  br label %head
head:
  br label %body
body:
  br i1 %c, label %latch, label %done
latch:
  br label %head
done:
  ret void
}

define void @convergent(i1 %c) {
entry:
  br label %head
head:
  call void @barrier() convergent
  br i1 %c, label %latch, label %done
latch:
  br label %head
done:
  ret void
}

define void @not_duplicable(i1 %c) {
entry:
  br label %head
head:
  call void @barrier() noduplicate
  br i1 %c, label %latch, label %done
latch:
  br label %head
done:
  ret void
}
