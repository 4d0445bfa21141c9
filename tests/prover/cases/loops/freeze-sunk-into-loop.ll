; expect: refuted
; One choice before the loop cannot follow a new one in each iteration.
declare void @use(i8)

define void @src(i8 noundef %n) {
entry:
  %pick = freeze i8 poison
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  call void @use(i8 %pick)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}

define void @tgt(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  call void @use(i8 %i)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret void
}
