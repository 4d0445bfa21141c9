; expect: refuted
; The branch before the loop tests something else and does not prove the first iteration.

define i32 @src(i32 %n, i1 %on) {
entry:
  br i1 %on, label %pre, label %none
none:
  ret i32 -1
pre:
  br label %head
head:
  %i = phi i32 [ 0, %pre ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %pre ], [ %acc.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, 6
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  ret i32 %acc
}

define i32 @tgt(i32 %n, i1 %on) {
entry:
  br i1 %on, label %pre, label %done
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
  %r = phi i32 [ -1, %entry ], [ %acc.out, %leave ]
  ret i32 %r
}
