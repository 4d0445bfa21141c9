; expect: not proved
; A call that touches no memory may return an address as a number.

declare i64 @id(ptr) memory(none) nounwind willreturn
@gp = global ptr null
declare void @f()

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  %i = call i64 @id(ptr %a)
  store i64 %i, ptr @gp
  call void @f()
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  %i = call i64 @id(ptr %a)
  store i64 %i, ptr @gp
  call void @f()
  ret void
}
