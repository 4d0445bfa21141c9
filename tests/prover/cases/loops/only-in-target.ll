; expect: refuted
; z3: skip
; The source has no loop to bound, and the target is wrong only in its sixth iteration.

define i1 @src(i8 noundef %n) {
  ret i1 false
}

define i1 @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %isSixth = icmp eq i8 %i, 5
  %next = add i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 %isSixth
}
