; expect: not proved
declare void @g(ptr)

define void @src(i8 %x) {
  br label %l
l:
  %i = phi i8 [0, %0], [%n, %l]
  %a = alloca i8
  call void @g(ptr %a)
  %n = add i8 %i, 1
  %k = icmp eq i8 %n, %x
  br i1 %k, label %e, label %l
e:
  ret void
}

define void @tgt(i8 %x) {
  br label %l
l:
  %i = phi i8 [0, %0], [%n, %l]
  %a = alloca i8
  tail call void @g(ptr %a)
  %n = add i8 %i, 1
  %k = icmp eq i8 %n, %x
  br i1 %k, label %e, label %l
e:
  ret void
}
