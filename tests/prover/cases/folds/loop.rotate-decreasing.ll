; expect: proved
; A loop that counts down by a variable step rotates without any knowledge of its trip count.

define i32 @src(i32 noundef %n, i32 noundef %step) {
entry:
  br label %head
head:
  %i = phi i32 [ %n, %entry ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %entry ], [ %acc.next, %body ]
  %more = icmp ugt i32 %i, 5
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, %i
  %i.next = sub i32 %i, %step
  br label %head
done:
  ret i32 %acc
}

define i32 @tgt(i32 noundef %n, i32 noundef %step) {
entry:
  %enter = icmp ugt i32 %n, 5
  br i1 %enter, label %pre, label %done
pre:
  br label %body
body:
  %i = phi i32 [ %n, %pre ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %pre ], [ %acc.next, %body ]
  %acc.next = add i32 %acc, %i
  %i.next = sub i32 %i, %step
  %more = icmp ugt i32 %i.next, 5
  br i1 %more, label %body, label %leave
leave:
  %acc.out = phi i32 [ %acc.next, %body ]
  br label %done
done:
  %r = phi i32 [ 17, %entry ], [ %acc.out, %leave ]
  ret i32 %r
}
