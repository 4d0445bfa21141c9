; expect: refuted
; Without a guard the body runs once even when the trip count is zero.

define i32 @src(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %entry ], [ %acc.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, 6
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  ret i32 %acc
}

define i32 @tgt(i32 %n) {
entry:
  br label %pre
pre:
  br label %body
body:
  %i = phi i32 [ 0, %pre ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %pre ], [ %acc.next, %body ]
  %acc.next = add i32 %acc, 6
  %i.next = add nsw i32 %i, 1
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %body, label %leave
leave:
  %acc.out = phi i32 [ %acc.next, %body ]
  br label %done
done:
  %r = phi i32 [ %acc.out, %leave ]
  ret i32 %r
}
