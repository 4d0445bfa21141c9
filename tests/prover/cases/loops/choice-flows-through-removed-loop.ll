; expect: refuted
; The loop carries the choice, so the difference is zero whatever is chosen.

define i8 @src(i8 noundef %n) mustprogress {
entry:
  %pick = freeze i8 poison
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %carried = phi i8 [ %pick, %entry ], [ %carried, %head ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %head, label %done
done:
  %difference = sub i8 %carried, %pick
  ret i8 %difference
}

define i8 @tgt(i8 noundef %n) mustprogress {
  ret i8 5
}
