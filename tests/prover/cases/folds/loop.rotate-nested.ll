; expect: proved
; Both loops of a nest are rotated and each gets its own guard.

define i32 @src(i32 noundef %rows, i32 noundef %cols) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  %acc = phi i32 [ 3, %entry ], [ %sum, %outer.latch ]
  %rows.left = icmp slt i32 %i, %rows
  br i1 %rows.left, label %inner, label %done
inner:
  %j = phi i32 [ 0, %outer ], [ %j.next, %body ]
  %sum = phi i32 [ %acc, %outer ], [ %sum.next, %body ]
  %cols.left = icmp slt i32 %j, %cols
  br i1 %cols.left, label %body, label %outer.latch
body:
  %t = xor i32 %i, %j
  %sum.next = add i32 %sum, %t
  %j.next = add nsw i32 %j, 1
  br label %inner
outer.latch:
  %i.next = add nsw i32 %i, 1
  br label %outer
done:
  ret i32 %acc
}

define i32 @tgt(i32 noundef %rows, i32 noundef %cols) {
entry:
  %any.row = icmp slt i32 0, %rows
  br i1 %any.row, label %outer, label %done
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %outer.latch ]
  %acc = phi i32 [ 3, %entry ], [ %acc.next, %outer.latch ]
  %any.col = icmp slt i32 0, %cols
  br i1 %any.col, label %body, label %outer.latch
body:
  %j = phi i32 [ 0, %outer ], [ %j.next, %body ]
  %sum = phi i32 [ %acc, %outer ], [ %sum.next, %body ]
  %t = xor i32 %i, %j
  %sum.next = add i32 %sum, %t
  %j.next = add nsw i32 %j, 1
  %cols.left = icmp slt i32 %j.next, %cols
  br i1 %cols.left, label %body, label %outer.latch
outer.latch:
  %acc.next = phi i32 [ %acc, %outer ], [ %sum.next, %body ]
  %i.next = add nsw i32 %i, 1
  %rows.left = icmp slt i32 %i.next, %rows
  br i1 %rows.left, label %outer, label %done
done:
  %r = phi i32 [ 3, %entry ], [ %acc.next, %outer.latch ]
  ret i32 %r
}
