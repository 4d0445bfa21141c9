; expect: proved
; The header exit moves to the latch while the early exit stays in the body.

define i64 @src(ptr noundef %a, i64 noundef %n, i32 noundef %key) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %more = icmp ult i64 %i, %n
  br i1 %more, label %body, label %absent
body:
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %q, align 4
  %hit = icmp eq i32 %v, %key
  br i1 %hit, label %found, label %latch
latch:
  %i.next = add nuw i64 %i, 1
  br label %head
found:
  ret i64 %i
absent:
  ret i64 -1
}

define i64 @tgt(ptr noundef %a, i64 noundef %n, i32 noundef %key) {
entry:
  %enter = icmp ult i64 0, %n
  br i1 %enter, label %body, label %absent
body:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %q = getelementptr inbounds i32, ptr %a, i64 %i
  %v = load i32, ptr %q, align 4
  %hit = icmp eq i32 %v, %key
  br i1 %hit, label %found, label %latch
latch:
  %i.next = add nuw i64 %i, 1
  %more = icmp ult i64 %i.next, %n
  br i1 %more, label %body, label %absent
found:
  ret i64 %i
absent:
  ret i64 -1
}
