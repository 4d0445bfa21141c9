; expect: refuted
; Only the iteration in which %i is 42 goes wrong.

define i32 @src(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %sum = phi i32 [ 0, %entry ], [ %total, %head ]
  %total = add i32 %sum, %i
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %total
}

define i32 @tgt(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %sum = phi i32 [ 0, %entry ], [ %total, %head ]
  %odd = icmp eq i32 %i, 42
  %term = select i1 %odd, i32 0, i32 %i
  %total = add i32 %sum, %term
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i32 %total
}
