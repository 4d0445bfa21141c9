; expect: refuted
; The first link is loaded before the list is known to be non-empty.

define i64 @src(ptr noundef %list) {
entry:
  br label %head
head:
  %p = phi ptr [ %list, %entry ], [ %next, %body ]
  %len = phi i64 [ 0, %entry ], [ %len.next, %body ]
  %end = icmp eq ptr %p, null
  br i1 %end, label %done, label %body
body:
  %next = load ptr, ptr %p, align 8
  %len.next = add i64 %len, 1
  br label %head
done:
  ret i64 %len
}

define i64 @tgt(ptr noundef %list) {
entry:
  %first = load ptr, ptr %list, align 8
  %empty = icmp eq ptr %list, null
  br i1 %empty, label %done, label %body
body:
  %next = phi ptr [ %first, %entry ], [ %after, %step ]
  %len = phi i64 [ 0, %entry ], [ %len.next, %step ]
  %len.next = add i64 %len, 1
  %end = icmp eq ptr %next, null
  br i1 %end, label %done, label %step
step:
  %after = load ptr, ptr %next, align 8
  br label %body
done:
  %r = phi i64 [ 0, %entry ], [ %len.next, %body ]
  ret i64 %r
}
