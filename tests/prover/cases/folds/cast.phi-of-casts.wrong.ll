; expect: refuted
; The incoming values were sign-extended but the merged cast zero-extends.

define i64 @src(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = sext i32 %x to i64
  br label %join
right:
  %b = sext i32 %y to i64
  br label %join
join:
  %r = phi i64 [ %a, %left ], [ %b, %right ]
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x, i32 %y) {
entry:
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br label %join
join:
  %p = phi i32 [ %x, %left ], [ %y, %right ]
  %r = zext i32 %p to i64
  ret i64 %r
}
