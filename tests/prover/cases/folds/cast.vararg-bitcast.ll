; expect: proved
; A pointer-to-pointer bitcast of a variadic argument changes nothing that is passed.

declare void @record(i32, ...)

define void @src(ptr %p) {
  %q = bitcast ptr %p to ptr
  call void (i32, ...) @record(i32 5, ptr %q)
  ret void
}

define void @tgt(ptr %p) {
  call void (i32, ...) @record(i32 5, ptr %p)
  ret void
}
