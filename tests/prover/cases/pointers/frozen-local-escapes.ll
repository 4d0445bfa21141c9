; expect: not proved
; A frozen pointer still lets its local escape.

declare void @use(ptr)

define void @src(i8 noundef %i) {
  %a = alloca i16
  store i16 1, ptr %a
  %q = getelementptr inbounds i8, ptr %a, i8 %i
  %p = freeze ptr %q
  call void @use(ptr %p)
  ret void
}

define void @tgt(i8 noundef %i) {
  %a = alloca i16
  store i16 2, ptr %a
  %q = getelementptr inbounds i8, ptr %a, i8 %i
  %p = freeze ptr %q
  call void @use(ptr %p)
  ret void
}
