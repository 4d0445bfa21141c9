; An earlier test already proves the first iteration, so the rotated loop needs no second guard.
define i32 @rotate_guarded(i32 %n) {
entry:
  %some = icmp sgt i32 %n, 0
  br i1 %some, label %pre, label %none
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
  %acc.next = add i32 %acc, %i
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  ret i32 %acc
}
