; Equal casts on every incoming edge move after the phi.
define i64 @phi_of_casts(i1 %c, i32 %x, i32 %y) {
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
