; expect: refuted
; The latch steps over an odd bound, so for %n = 1 a loop that ended now never does.

define i32 @src(i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %i.next = add nsw i32 %i, 2
  br label %head
done:
  ret i32 1
}

define i32 @tgt(i32 noundef %n) {
entry:
  %enter = icmp slt i32 0, %n
  br i1 %enter, label %body, label %done
body:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %i.next = add i32 %i, 2
  %more = icmp ne i32 %i.next, %n
  br i1 %more, label %body, label %done
done:
  ret i32 1
}
