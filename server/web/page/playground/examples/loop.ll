; The target promises that the sum never overflows.
define i8 @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %more, %body ]
  %go = icmp ult i8 %i, %n
  br i1 %go, label %body, label %exit
body:
  %more = add i8 %sum, 50
  %next = add i8 %i, 1
  br label %head
exit:
  ret i8 %sum
}

define i8 @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %sum = phi i8 [ 0, %entry ], [ %more, %body ]
  %go = icmp ult i8 %i, %n
  br i1 %go, label %body, label %exit
body:
  %more = add nsw i8 %sum, 50
  %next = add i8 %i, 1
  br label %head
exit:
  ret i8 %sum
}
