; expect: refuted
; A variadic integer is replaced by a double with the same bits, which is a different argument.

declare void @record(i32, ...)

define void @src(double noundef %d) {
  %i = bitcast double %d to i64
  call void (i32, ...) @record(i32 5, i64 %i)
  ret void
}

define void @tgt(double noundef %d) {
  call void (i32, ...) @record(i32 5, double %d)
  ret void
}
