; expect: refuted
; z3: skip
; The source writes nothing, so the loop has to learn from the target that memory changes.

@cell = global i8 0

define void @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %latch, label %done
latch:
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
