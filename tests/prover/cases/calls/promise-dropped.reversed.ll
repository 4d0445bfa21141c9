; expect: refuted
; needs: defined
; Dropping a promise from one call of two changes nothing.

declare void @use(ptr)

define i8 @src(ptr %p) {
  %a = alloca i8
  store i8 1, ptr %a
  call void @use(ptr captures(none) %a)
  call void @use(ptr %p)
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %a = alloca i8
  store i8 1, ptr %a
  call void @use(ptr readonly captures(none) %a)
  call void @use(ptr %p)
  %v = load i8, ptr %a
  ret i8 %v
}
