; expect: not refuted
declare void @h()
declare ptr @get()

define i8 @src(i1 %c) {
  %p = call dereferenceable(1) ptr @get()
  call void @h()
  br i1 %c, label %t, label %e
t:
  %v = load i8, ptr %p
  br label %e
e:
  %r = phi i8 [0, %0], [%v, %t]
  ret i8 %r
}

define i8 @tgt(i1 %c) {
  %p = call dereferenceable(1) ptr @get()
  call void @h()
  %v = load i8, ptr %p
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
