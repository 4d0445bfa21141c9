; expect: refuted
; needs: undef
declare void @g()

define i16 @src(i16 %x) {
  %a = alloca i16
  store i16 %x, ptr %a
  call void @g()
  ret i16 %x
}

define i16 @tgt(i16 %x) {
  %a = alloca i16
  store i16 %x, ptr %a
  %low = load i8, ptr %a
  store i8 %low, ptr %a
  call void @g()
  %r = load i16, ptr %a
  ret i16 %r
}
