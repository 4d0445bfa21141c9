; expect: refuted
; z3: skip
; A counter that never falls may still stand still.

define void @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %next = or i8 %i, 1
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}

define void @tgt(i8 noundef %n) {
  ret void
}
