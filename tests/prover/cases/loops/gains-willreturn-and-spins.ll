; expect: refuted
; z3: skip
; With an odd bound, the loop never ends.

define void @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %next = add i8 %i, 2
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}

define void @tgt(i8 noundef %n) willreturn {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %next = add i8 %i, 2
  %more = icmp ne i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}
