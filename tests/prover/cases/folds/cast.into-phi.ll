; expect: proved
; The extension moves into the one predecessor that supplies a variable.

define i64 @src(i1 %c, i32 %x) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %p = phi i32 [ %x, %side ], [ -2, %entry ]
  %r = zext i32 %p to i64
  ret i64 %r
}

define i64 @tgt(i1 %c, i32 %x) {
entry:
  br i1 %c, label %side, label %join
side:
  %w = zext i32 %x to i64
  br label %join
join:
  %r = phi i64 [ %w, %side ], [ 4294967294, %entry ]
  ret i64 %r
}
