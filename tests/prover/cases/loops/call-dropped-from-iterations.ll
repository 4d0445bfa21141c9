; expect: refuted
; z3: skip
; The last pass through the header is the same on both sides, and the others are not.

declare void @tick()

define void @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i8 %i, %n
  br i1 %more, label %latch, label %done
latch:
  call void @tick()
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
  %next = add i8 %i, 1
  br label %head
done:
  ret void
}
