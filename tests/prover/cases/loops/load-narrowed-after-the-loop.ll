; expect: proved
@w = global i64 0

define i16 @src(ptr %p, i16 %u, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i16 %u, ptr @w, align 2
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %w = load i32, ptr %p, align 4
  %s = lshr i32 %w, 16
  %r = trunc i32 %s to i16
  ret i16 %r
}

define i16 @tgt(ptr %p, i16 %u, i32 %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i16 %u, ptr @w, align 2
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %g = getelementptr i8, ptr %p, i64 2
  %r = load i16, ptr %g, align 2
  ret i16 %r
}
