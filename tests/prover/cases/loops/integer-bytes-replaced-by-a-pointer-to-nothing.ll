; expect: refuted
declare void @h()

define i8 @src(i64 %y, i32 %x) {
entry:
  %a = alloca ptr, align 8
  store i64 0, ptr %a, align 4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i64 %y, ptr %a, align 4
  call void @h()
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %p = load ptr, ptr %a, align 8
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(i64 %y, i32 %x) {
entry:
  %a = alloca ptr, align 8
  store i64 0, ptr %a, align 4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %g = getelementptr i8, ptr null, i64 %y
  store ptr %g, ptr %a, align 8
  call void @h()
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %p = load ptr, ptr %a, align 8
  %v = load i8, ptr %p
  ret i8 %v
}
