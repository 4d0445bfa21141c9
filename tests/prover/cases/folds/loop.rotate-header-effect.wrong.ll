; expect: refuted
; The guard omits the store of the header, which is lost when the trip count is zero.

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
