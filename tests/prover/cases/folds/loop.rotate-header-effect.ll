; expect: proved
; A store in the header is copied to the guard as well as to the latch.

define void @src(ptr noundef %progress, i32 noundef %n) {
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

define void @tgt(ptr noundef %progress, i32 noundef %n) {
entry:
  store i32 0, ptr %progress, align 4
  %enter = icmp ult i32 0, %n
  br i1 %enter, label %body, label %done
body:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %i.next = add nuw i32 %i, 1
  store i32 %i.next, ptr %progress, align 4
  %more = icmp ult i32 %i.next, %n
  br i1 %more, label %body, label %done
done:
  ret void
}
