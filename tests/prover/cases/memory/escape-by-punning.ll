; expect: not proved
; A local escapes when its address is read back as an integer and published.

@gp = global ptr null
declare void @f()

define void @src() {
  %a = alloca i8
  %s = alloca ptr
  store ptr %a, ptr %s
  %i = load i64, ptr %s
  store i64 %i, ptr @gp
  store i8 1, ptr %a
  call void @f()
  ret void
}

define void @tgt() {
  %a = alloca i8
  %s = alloca ptr
  store ptr %a, ptr %s
  %i = load i64, ptr %s
  store i64 %i, ptr @gp
  store i8 2, ptr %a
  call void @f()
  ret void
}
