; expect: proved
; Two entries merge in a preheader, two back edges in one latch, and the shared exit gets a block of its own.

define i32 @src(i32 noundef %n, i1 noundef %c, i1 noundef %skip) {
entry:
  br i1 %c, label %head, label %side
side:
  br i1 %skip, label %done, label %head
head:
  %i = phi i32 [ 0, %entry ], [ 5, %side ], [ %i.one, %odd ], [ %i.three, %even ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %done
body:
  %bit = trunc i32 %i to i1
  br i1 %bit, label %odd, label %even
odd:
  %i.one = add i32 %i, 1
  br label %head
even:
  %i.three = add i32 %i, 3
  br label %head
done:
  %r = phi i32 [ -1, %side ], [ %i, %head ]
  ret i32 %r
}

define i32 @tgt(i32 noundef %n, i1 noundef %c, i1 noundef %skip) {
entry:
  br i1 %c, label %pre, label %side
side:
  br i1 %skip, label %done, label %pre
pre:
  %start = phi i32 [ 0, %entry ], [ 5, %side ]
  br label %head
head:
  %i = phi i32 [ %start, %pre ], [ %i.next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %leave
body:
  %bit = trunc i32 %i to i1
  br i1 %bit, label %odd, label %even
odd:
  %i.one = add i32 %i, 1
  br label %latch
even:
  %i.three = add i32 %i, 3
  br label %latch
latch:
  %i.next = phi i32 [ %i.one, %odd ], [ %i.three, %even ]
  br label %head
leave:
  br label %done
done:
  %r = phi i32 [ -1, %side ], [ %i, %leave ]
  ret i32 %r
}
