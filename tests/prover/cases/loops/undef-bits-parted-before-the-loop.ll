; expect: refuted
; needs: undef
declare void @tell(i4)

define void @src(i4 %x) {
  %a = alloca i4
  store i4 %x, ptr %a
  br label %loop
loop:
  call void @tell(i4 %x)
  br label %loop
}

define void @tgt(i4 %x) {
  %a = alloca i4
  %w = and i4 %x, %x
  store i4 %w, ptr %a
  br label %loop
loop:
  %v = load i4, ptr %a
  call void @tell(i4 %v)
  br label %loop
}
