; expect: proved
; With mustprogress, a loop that may miss its bound can go.

define i32 @src(i32 noundef %n) mustprogress {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %sum = phi i32 [ 0, %entry ], [ %total, %head ]
  %total = add i32 %sum, %i
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 7
}

define i32 @tgt(i32 noundef %n) mustprogress {
  ret i32 7
}
