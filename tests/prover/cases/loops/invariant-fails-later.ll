; expect: refuted
; z3: skip
; The counter starts below 128, and does not stay there.

define i1 @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 120, %entry ], [ %next, %head ]
  %small = icmp sge i8 %i, 0
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 %small
}

define i1 @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 120, %entry ], [ %next, %head ]
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 true
}
