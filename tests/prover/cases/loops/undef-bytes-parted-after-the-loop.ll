; expect: refuted
; The bytes of a stored undef value vary together, also at the top of a loop.
@v = global i8 0

define i16 @src(ptr %p, i32 %x) {
entry:
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i8 0, ptr @v, align 1
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %r = load i16, ptr %p, align 1
  ret i16 %r
}

define i16 @tgt(ptr %p, i32 %x) {
entry:
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i8 0, ptr @v, align 1
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %lo = load i8, ptr %p, align 1
  %p1 = getelementptr i8, ptr %p, i64 1
  %hi = load i8, ptr %p1, align 1
  %zl = zext i8 %lo to i16
  %zh = zext i8 %hi to i16
  %sh = shl i16 %zh, 8
  %r = or i16 %sh, %zl
  ret i16 %r
}
