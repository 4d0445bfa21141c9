; expect: proved
; A walk along a linked list tests for null once before the loop and then after each load.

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
  %empty = icmp eq ptr %list, null
  br i1 %empty, label %done, label %body
body:
  %p = phi ptr [ %list, %entry ], [ %next, %body ]
  %len = phi i64 [ 0, %entry ], [ %len.next, %body ]
  %next = load ptr, ptr %p, align 8
  %len.next = add i64 %len, 1
  %end = icmp eq ptr %next, null
  br i1 %end, label %done, label %body
done:
  %r = phi i64 [ 0, %entry ], [ %len.next, %body ]
  ret i64 %r
}
