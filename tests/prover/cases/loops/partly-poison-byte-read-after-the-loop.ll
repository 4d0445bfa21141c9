; expect: refuted
@v = global i8 0

define i1 @src(ptr %p, i32 %x) {
entry:
  store <8 x i1> <i1 true, i1 poison, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i8 0, ptr @v
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %l8 = load <8 x i1>, ptr %p
  %r = extractelement <8 x i1> %l8, i32 0
  ret i1 %r
}

define i1 @tgt(ptr %p, i32 %x) {
entry:
  store <8 x i1> <i1 true, i1 poison, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i8 0, ptr @v
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %x
  br i1 %done, label %exit, label %loop
exit:
  %l8 = load i8, ptr %p
  %r = trunc i8 %l8 to i1
  ret i1 %r
}
