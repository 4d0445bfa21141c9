; The exit test moves from the header to the latch and a copy of it guards the entry.
define i32 @rotate_counted(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %acc = phi i32 [ 17, %entry ], [ %acc.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %acc.next = add i32 %acc, %i
  %i.next = add nsw i32 %i, 1
  br label %head
done:
  ret i32 %acc
}

; A store in the header is copied to the guard as well as to the latch.
define void @rotate_header_effect(ptr %progress, i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  store i32 %i, ptr %progress, align 4
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %i.next = add nuw i32 %i, 1
  br label %head
done:
  ret void
}

; The header exit moves to the latch while the early exit stays in the body.
define i64 @rotate_multi_exit(ptr %a, i64 %n, i32 %key) {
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
