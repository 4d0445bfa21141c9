; expect: refuted
; z3: skip
; The counter is never negative only if it does not start so. Few inputs show it.

define i1 @src(i32 noundef %start, i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ %start, %entry ], [ %next, %head ]
  %mixed = mul i32 %i, 40503
  %isRare = icmp eq i32 %mixed, 2272693433
  %isNegative = icmp slt i32 %i, 0
  %r = and i1 %isRare, %isNegative
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 %r
}

define i1 @tgt(i32 noundef %start, i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ %start, %entry ], [ %next, %head ]
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i1 false
}
