; expect: proved
; A value used after the loop passes through a phi in the exit block.

define i32 @src(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %entry ], [ %acc.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, %i
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  ret i32 %acc
}

define i32 @tgt(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %entry ], [ %acc.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, %i
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  %acc.out = phi i32 [ %acc, %head ]
  ret i32 %acc.out
}
