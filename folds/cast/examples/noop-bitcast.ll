; A bitcast to the operand's own type is the operand, also as the base of an address computation.
define ptr @noop_bitcast(ptr %base, i64 %i) {
  %b = bitcast ptr %base to ptr
  %r = getelementptr inbounds i32, ptr %b, i64 %i
  ret ptr %r
}

; The same holds for a number.
define i32 @number(i32 %x) {
  %r = bitcast i32 %x to i32
  ret i32 %r
}
