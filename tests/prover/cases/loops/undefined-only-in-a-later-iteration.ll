; expect: refuted
; z3: skip
; An iteration that would divide by zero need not come, so it excuses nothing before the loop.

define i8 @src(i8 noundef %n) {
entry:
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %d = phi i8 [ 1, %entry ], [ %n, %head ]
  %q = udiv i8 1, %d
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i8 0
}

define i8 @tgt(i8 noundef %n) {
entry:
  %q = udiv i8 1, %n
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %head ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %head, label %done
done:
  ret i8 0
}
