; expect: refuted
; z3: skip
; Only iterations that go round again store, so only the check at their end sees the change.

@cell = global i8 0

define void @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %latch, label %done
latch:
  store i8 1, ptr @cell
  %next = add i8 %i, 1
  br label %head
done:
  ret void
}

define void @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %latch, label %done
latch:
  store i8 2, ptr @cell
  %next = add i8 %i, 1
  br label %head
done:
  ret void
}
