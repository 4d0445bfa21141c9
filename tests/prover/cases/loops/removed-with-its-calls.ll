; expect: not proved
; z3: skip
; A loop that ends cannot go if it calls something.

declare void @tick() memory(inaccessiblemem: readwrite) nounwind willreturn

define void @src(i8 noundef %n) mustprogress {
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

define void @tgt(i8 noundef %n) mustprogress {
  ret void
}
