; expect: not refuted
; z3: skip
; The body of @one is not looked at, so a run in which it gives another number shows nothing.

define i32 @one() memory(none) nounwind willreturn speculatable {
  ret i32 1
}

define i32 @src(i32 noundef %n) {
entry:
  ret i32 0
}

define i32 @tgt(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 1
  %step = call i32 @one()
  %isOne = icmp eq i32 %step, 1
  br i1 %isOne, label %done, label %head
done:
  ret i32 0
}
