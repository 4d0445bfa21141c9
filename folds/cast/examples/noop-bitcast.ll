; A bitcast to the operand's own type is the operand, also as the base of an address computation.
define ptr @noop_bitcast(ptr %base, i64 %i) {
  %b = bitcast ptr %base to ptr
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  ret ptr %r
}

declare void @record(i32, ...)
; A pointer-to-pointer bitcast of a variadic argument changes nothing that is passed.
define void @vararg_bitcast(ptr %p) {
  %q = bitcast ptr %p to ptr
  call void (i32, ...) @record(i32 5, ptr %q)
  ret void
}

declare i32 @fetch(i32)
; A call through a bitcast of a function is a direct call.
define i32 @call_of_bitcast(i32 %x) {
  %f = bitcast ptr @fetch to ptr
  %r = call i32 %f(i32 %x)
  ret i32 %r
}
