; expect: refuted
; z3: skip
; The two sides agree wherever the target stops, but for one bound it never does.

define void @src(i2 noundef %n) {
entry:
  br label %head
head:
  %i = phi i2 [ 0, %entry ], [ %next, %head ]
  %next = add i2 %i, 1
  %more = icmp ne i2 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}

define void @tgt(i2 noundef %n) {
entry:
  br label %head
head:
  %i = phi i2 [ 0, %entry ], [ %next, %head ]
  %stuck = icmp eq i2 %n, 1
  %next = add i2 %i, 1
  %more = icmp ne i2 %next, %n
  %either = or i1 %more, %stuck
  br i1 %either, label %head, label %done
done:
  ret void
}
